package io.tandian.social.login;

import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.RateLimit;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import java.time.Duration;
import java.util.List;

/** The scripts of {@link LoginCodes}. */
final class CodeScripts {

    private CodeScripts() {}

    enum Verdict {
        RIGHT,
        WRONG,
        NONE,
        LOCKED
    }

    /** @param timeLeft of the code if it was right, or of the lock */
    record Attempt(Verdict verdict, Duration timeLeft) {}

    record Issue(String key, String code, int wrongTries, Duration life, boolean unlock)
            implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("code-issue");

        @Override
        public ScriptCall call() {
            return LUA.on(keysOf(key)).with(code, wrongTries, life, unlock);
        }
    }

    record Redeem(String key, String code, RateLimit wrongGuesses) implements Script<Attempt> {

        private static final LuaScript LUA = LuaScript.load("code-redeem");

        @Override
        public ScriptCall call() {
            return LUA.on(keysOf(key)).with(code, wrongGuesses.limit(), wrongGuesses.window());
        }

        @Override
        public Attempt decode(ScriptReply reply) {
            return new Attempt(reply.constant(0, Verdict.class), Duration.ofMillis(reply.number(1)));
        }
    }

    private static List<String> keysOf(String key) {
        return List.of(key, key + ":wrong");
    }
}
