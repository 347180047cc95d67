package io.tandian.feed.inbox;

import cn.hutool.core.util.StrUtil;
import io.tandian.common.blog.Position;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The scripts of {@link Windows}. {@code lua/window.lua} gives the layout of the sorted set. */
final class WindowScripts {

    private WindowScripts() {}

    /** Ids are padded, because Redis orders members of equal score as text. */
    private static final int ID_DIGITS = 16;

    /** A window's key, and the version that it must have. */
    record Target(String key, long version) {

        /** With the key for metadata that is too long for the window itself. */
        List<String> keys() {
            return List.of(key, key + ":metadata");
        }
    }

    /** Gives false if a build of this version is already under way. */
    record BeginBuild(Target window, String token, String metadata, Duration life) implements Script<Boolean> {

        private static final LuaScript LUA = LuaScript.load("window", "window-open");

        @Override
        public ScriptCall call() {
            return LUA.on(window.keys()).with(window.version(), token, metadata, life);
        }

        @Override
        public Boolean decode(ScriptReply reply) {
            return reply.isTrue(0);
        }
    }

    record FinishBuild(Target window, String token, int cap, Duration life, List<Position> posts)
            implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("window", "window-fill");

        @Override
        public ScriptCall call() {
            return LUA.on(window.keys())
                    .with(
                            window.version(),
                            token,
                            cap,
                            life,
                            posts.stream()
                                    .map(post -> List.of(post.time(), member(post)))
                                    .toList());
        }
    }

    /** Gives the number of the windows that exist. */
    record Add(List<Target> windows, Position post, int cap) implements Script<Long> {

        private static final LuaScript LUA = LuaScript.load("window", "window-add");

        @Override
        public ScriptCall call() {
            return LUA.on(windows.stream().map(Target::key).toList())
                    .with(
                            post.time(),
                            member(post),
                            cap,
                            windows.stream().map(Target::version).toList());
        }

        @Override
        public Long decode(ScriptReply reply) {
            return reply.number(0);
        }
    }

    /** Works on a window of any version. */
    record Remove(String key, Collection<Position> posts) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("window", "window-remove");

        @Override
        public ScriptCall call() {
            return LUA.on(key)
                    .with("any", posts.stream().map(WindowScripts::member).toList());
        }
    }

    /** Gives nothing if the window is not ready. */
    record Read(Target window, Position after, int limit, Duration life, int cap)
            implements Script<Optional<Windows.Contents>> {

        private enum Follows {
            NOTHING,
            MORE,
            UNLOADED
        }

        private static final LuaScript LUA = LuaScript.load("window", "window-read");

        @Override
        public ScriptCall call() {
            return LUA.on(window.keys()).with(window.version(), after.time(), member(after), limit, life, cap);
        }

        @Override
        public Optional<Windows.Contents> decode(ScriptReply reply) {
            if (reply.size() == 0) {
                return Optional.empty();
            }
            List<Position> entries = new ArrayList<>();
            for (int i = 2; i < reply.size(); i += 2) {
                entries.add(new Position((long) Double.parseDouble(reply.text(i + 1)), reply.number(i)));
            }
            Follows follows = reply.constant(0, Follows.class);
            return Optional.of(new Windows.Contents(
                    new Slice(entries, follows == Follows.NOTHING), reply.text(1), follows == Follows.UNLOADED));
        }
    }

    record ReplaceMetadata(Target window, String expected, String metadata, Duration life)
            implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("window", "window-metadata");

        @Override
        public ScriptCall call() {
            return LUA.on(window.keys()).with(window.version(), expected, metadata, life);
        }
    }

    private static String member(Position post) {
        return StrUtil.padPre(Long.toString(post.id()), ID_DIGITS, '0');
    }
}
