package io.tandian.feed.discover;

import static java.util.stream.Collectors.toSet;

import cn.hutool.core.util.StrUtil;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.tandian.common.visibility.Reader;
import io.tandian.feed.pool.Pool;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import io.tandian.platform.redis.ScriptRunner;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** What For you has shown lately. It has no truth behind it: if it is lost, a reader sees some posts again. */
@Component
class ShownPosts {

    private static final int KEPT_PER_READER = 300;
    private static final Duration LIFE = Duration.ofDays(1);

    private record Add(String key, List<Long> postIds) implements Script.WithoutResult {
        private static final LuaScript LUA = LuaScript.load("shown-add");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(KEPT_PER_READER, LIFE, postIds);
        }
    }

    private record Read(String key) implements Script<String> {
        private static final LuaScript LUA = LuaScript.load("shown-read");

        @Override
        public ScriptCall call() {
            return LUA.on(key);
        }

        @Override
        public String decode(ScriptReply reply) {
            return reply.text(0);
        }
    }

    /** Each replica knows only what it has shown itself, so a new post gets its first place on each of them. */
    private final Cache<Long, Boolean> seenByAnybody = Caffeine.newBuilder()
            .maximumSize(Pool.MAX_POSTS)
            .executor(Runnable::run)
            .build();

    private final ScriptRunner scripts;

    ShownPosts(ScriptRunner scripts) {
        this.scripts = scripts;
    }

    /** Sends the question at once, so that other reads can share its round trip. */
    Supplier<Set<Long>> startReading(long readerId) {
        Supplier<String> ids = scripts.start(new Read(key(readerId)));
        return () ->
                StrUtil.splitTrim(ids.get(), ',').stream().map(Long::valueOf).collect(toSet());
    }

    boolean wasSeenByAnybody(long postId) {
        return seenByAnybody.asMap().containsKey(postId);
    }

    /** @param personal whether to remember it for this reader too */
    void add(Reader reader, List<Long> postIds, boolean personal) {
        postIds.forEach(id -> seenByAnybody.put(id, true));
        if (personal && !postIds.isEmpty()) {
            scripts.run(new Add(key(reader.id()), postIds));
        }
    }

    private static String key(long readerId) {
        return "tandian:shown:{" + readerId + "}";
    }
}
