package io.tandian.feed.inbox;

import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Renews the set of pulled authors, adds {@code newAuthorId} if there is one, and gives the set's state. */
record PulledAuthorsScript(
        String key,
        String epochIfNew,
        Duration life,
        @Nullable Long newAuthorId) implements Script<PulledAuthors.State> {

    private static final LuaScript LUA = LuaScript.load("pulled-authors");

    @Override
    public ScriptCall call() {
        return LUA.on(key).with(epochIfNew, life, newAuthorId == null ? "" : newAuthorId);
    }

    @Override
    public PulledAuthors.State decode(ScriptReply reply) {
        return new PulledAuthors.State(reply.text(0), reply.number(1));
    }
}
