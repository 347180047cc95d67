package io.tandian.platform.redis;

import java.time.Duration;
import java.util.List;

/** The scripts of {@link IndexGuard}. {@code key} is the guarded key, and {@code token} names one writer or reader. */
final class IndexScripts {

    private IndexScripts() {}

    enum Lease {
        /** Load the value, and fill the key. */
        GRANTED,
        /** Load the value, but leave the key alone: a writer is at work. */
        DIRTY,
        /** Another reader is filling the key. */
        WAIT
    }

    record Mark(List<String> keys, String token, Duration life) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("index", "index-mark");

        @Override
        public ScriptCall call() {
            return LUA.on(keysOfAll(keys)).with(token, life);
        }
    }

    record Unmark(List<String> keys, String token) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("index", "index-unmark");

        @Override
        public ScriptCall call() {
            return LUA.on(keysOfAll(keys)).with(token);
        }
    }

    record TakeLease(String key, String token, Duration life) implements Script<Lease> {

        private static final LuaScript LUA = LuaScript.load("index", "index-lease");

        @Override
        public ScriptCall call() {
            return LUA.on(keysOf(key)).with(token, life);
        }

        @Override
        public Lease decode(ScriptReply reply) {
            return reply.constant(0, Lease.class);
        }
    }

    record Fill(String key, String token, Index.Content content, Duration life) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("index", "index-fill");

        @Override
        public ScriptCall call() {
            return LUA.on(keysOf(key)).with(token, life, content.command(), content.arguments());
        }
    }

    private static List<String> keysOfAll(List<String> keys) {
        return keys.stream().flatMap(key -> keysOf(key).stream()).toList();
    }

    private static List<String> keysOf(String key) {
        return List.of(key, key + ":lease", key + ":marks");
    }
}
