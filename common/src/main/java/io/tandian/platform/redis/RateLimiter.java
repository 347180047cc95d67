package io.tandian.platform.redis;

import java.time.Duration;
import reactor.core.publisher.Mono;

/** Counts the uses of a {@link RateLimit} in Redis, so that all replicas share one budget for each subject. */
public final class RateLimiter {

    private record Count(RateLimit limit, String subject, int uses) implements Script<RateLimit.Usage> {

        private static final LuaScript LUA = LuaScript.load("rate-limit");

        @Override
        public ScriptCall call() {
            return LUA.on(limit.key(subject)).with(limit.limit(), limit.window(), uses);
        }

        @Override
        public RateLimit.Usage decode(ScriptReply reply) {
            return new RateLimit.Usage(reply.number(0), Duration.ofMillis(reply.number(1)));
        }
    }

    private record Refund(RateLimit limit, String subject) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("rate-refund");

        @Override
        public ScriptCall call() {
            return LUA.on(limit.key(subject));
        }
    }

    private final ScriptRunner scripts;

    RateLimiter(ScriptRunner scripts) {
        this.scripts = scripts;
    }

    /** Counts one use, and refuses it if it is over the limit. */
    public void take(RateLimit limit, String subject) {
        limit.requireAllowed(use(limit, subject, 1));
    }

    /** Counts several uses, and leaves the refusal to the caller. */
    public RateLimit.Usage use(RateLimit limit, String subject, int uses) {
        return scripts.run(new Count(limit, subject, uses));
    }

    /** The same without blocking. */
    public Mono<RateLimit.Usage> count(RateLimit limit, String subject, int uses) {
        return scripts.runReactive(new Count(limit, subject, uses));
    }

    public void refund(RateLimit limit, String subject) {
        scripts.run(new Refund(limit, subject));
    }
}
