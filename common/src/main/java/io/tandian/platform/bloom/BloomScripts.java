package io.tandian.platform.bloom;

import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The scripts of {@link IdFilter}. Each renews the {@code life} of the key when it is half over. */
final class BloomScripts {

    private BloomScripts() {}

    enum Answer {
        /** The filter has not been built, so it cannot tell. */
        INCOMPLETE,
        ABSENT,
        MAYBE
    }

    record Check(String key, Duration life, List<Long> bits) implements Script<Answer> {

        private static final LuaScript LUA = LuaScript.load("bloom", "bloom-check");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(life, bits);
        }

        @Override
        public Answer decode(ScriptReply reply) {
            return reply.constant(0, Answer.class);
        }
    }

    record Add(String key, Duration life, List<Long> bits) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("bloom", "bloom-add");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(life, bits);
        }
    }

    /** Gives the stamp that ends the build, or nothing if the filter is already complete. */
    record BeginBuild(String key, Duration life, int stampIfNew) implements Script<Optional<Long>> {

        private static final LuaScript LUA = LuaScript.load("bloom", "bloom-begin");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(life, stampIfNew);
        }

        @Override
        public Optional<Long> decode(ScriptReply reply) {
            return reply.text(0).equals("complete") ? Optional.empty() : Optional.of(reply.number(0));
        }
    }

    record FinishBuild(String key, Duration life, long stamp) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("bloom", "bloom-finish");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(life, stamp);
        }
    }
}
