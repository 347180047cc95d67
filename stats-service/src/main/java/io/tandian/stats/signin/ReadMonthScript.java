package io.tandian.stats.signin;

import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import java.util.Optional;

/** Reads one month's bitmap, or nothing if Redis lacks it. The days are reversed, because Redis counts bits from the highest. */
record ReadMonthScript(String key) implements Script<Optional<SignMonth>> {

    private static final LuaScript LUA = LuaScript.load("sign-read");

    @Override
    public ScriptCall call() {
        return LUA.on(key);
    }

    @Override
    public Optional<SignMonth> decode(ScriptReply reply) {
        return reply.size() == 0
                ? Optional.empty()
                : Optional.of(new SignMonth(Integer.reverse((int) reply.number(0)), (int) reply.number(1)));
    }
}
