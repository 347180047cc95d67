package io.tandian.social.login;

import io.tandian.common.identity.Login;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import java.time.Duration;
import java.util.Optional;

/** The scripts on the keys that hold a {@link Login}. */
final class LoginScripts {

    private LoginScripts() {}

    record Replace(String key, String value) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("login-replace");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(value);
        }
    }

    /** How long ago the gateway last renewed the login's expiry, or nothing if it has expired. */
    record IdleTime(String key) implements Script<Optional<Duration>> {

        private static final LuaScript LUA = LuaScript.load("login-time-left");

        @Override
        public ScriptCall call() {
            return LUA.on(key);
        }

        @Override
        public Optional<Duration> decode(ScriptReply reply) {
            return Optional.of(reply.number(0)).filter(left -> left >= 0).map(Login.IDLE_LIMIT::minusMillis);
        }
    }
}
