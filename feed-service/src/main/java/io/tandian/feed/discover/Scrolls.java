package io.tandian.feed.discover;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.visibility.Reader;
import io.tandian.feed.ranking.Pick;
import io.tandian.feed.ranking.Reason;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.RedisFull;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import io.tandian.platform.redis.ScriptRunner;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Keeps scrolls in Redis, so that any replica can go on with one. A scroll never changes, so its key needs no generation. */
@Component
@SuppressWarnings("EnumOrdinal") // Reason says that its order is stored.
class Scrolls {

    private static final Duration LIFE = Duration.ofMinutes(30);

    /** A reader's latest, for a few tabs or devices. */
    private static final int KEPT_PER_READER = 3;

    /** A pick is one number: a post's id, which is below 2^53, and its reason in the low bits. */
    private static final int REASON_BITS = 8;

    private static final Reason[] REASONS = Reason.values();

    private record Save(String key, Scroll scroll) implements Script.WithoutResult {
        private static final LuaScript LUA = LuaScript.load("scroll-save");

        @Override
        public ScriptCall call() {
            byte[] token = scroll.cursor().token().getBytes(UTF_8);
            ByteBuffer packed = ByteBuffer.allocate(
                            token.length + Long.BYTES * scroll.picks().size())
                    .put(token);
            scroll.picks()
                    .forEach(pick -> packed.putLong(
                            pick.postId() << REASON_BITS | pick.why().ordinal()));
            return LUA.on(key).with(packed.array(), KEPT_PER_READER, LIFE);
        }
    }

    private record Read(String key, ScrollCursor cursor) implements Script<Optional<Scroll>> {
        private static final LuaScript LUA = LuaScript.load("scroll-read");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(cursor.token(), LIFE);
        }

        @Override
        public Optional<Scroll> decode(ScriptReply reply) {
            if (reply.size() == 0) {
                return Optional.empty();
            }
            List<Pick> picks = new ArrayList<>();
            for (ByteBuffer packed = ByteBuffer.wrap(reply.bytes(0)); packed.hasRemaining(); ) {
                long pick = packed.getLong();
                picks.add(new Pick(pick >>> REASON_BITS, REASONS[(int) (pick % (1 << REASON_BITS))]));
            }
            return Optional.of(new Scroll(cursor, picks));
        }
    }

    private final ScriptRunner scripts;

    Scrolls(ScriptRunner scripts) {
        this.scripts = scripts;
    }

    /** If Redis is full, the first page is still served, and its cursor counts as expired. */
    Scroll save(Reader reader, Scroll scroll) {
        return RedisFull.orElse(
                () -> {
                    scripts.run(new Save(key(reader, scroll.cursor()), scroll));
                    return scroll;
                },
                () -> scroll);
    }

    /** Asks the client to start again if the scroll has expired, or Redis has lost it. */
    Scroll require(Reader reader, ScrollCursor cursor) {
        return scripts.run(new Read(key(reader, cursor), cursor))
                .orElseThrow(() -> new ApiException(ErrorCode.SCROLL_EXPIRED));
    }

    private static String key(Reader reader, ScrollCursor cursor) {
        return cursor.isPersonal()
                ? "tandian:scrolls:{" + reader.id() + "}"
                : "tandian:shared-scroll:{" + cursor.token() + "}";
    }
}
