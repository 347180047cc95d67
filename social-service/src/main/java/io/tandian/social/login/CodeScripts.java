package io.tandian.social.login;

import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import java.time.Duration;

/** The scripts of {@link LoginCodes}. */
final class CodeScripts {

    private CodeScripts() {}

    enum Attempt {
        RIGHT,
        WRONG,
        NONE
    }

    record Issue(String key, String code, int wrongTries, Duration life) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("code-issue");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(code, wrongTries, life);
        }
    }

    record Redeem(String key, String code) implements Script<Attempt> {

        private static final LuaScript LUA = LuaScript.load("code-redeem");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(code);
        }

        @Override
        public Attempt decode(ScriptReply reply) {
            return reply.constant(0, Attempt.class);
        }
    }
}
