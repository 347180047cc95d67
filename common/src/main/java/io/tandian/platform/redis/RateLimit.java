package io.tandian.platform.redis;

import io.tandian.common.api.RateLimitedException;
import io.tandian.common.identity.Sha256;
import java.time.Duration;
import java.util.List;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.util.Assert;

/** At most {@code limit} uses in a window that begins with the first of them. */
public record RateLimit(String name, int limit, Duration window) {

    /** Run it on {@link #keys} with {@link #arguments}, blocking or not, and pass the reply to {@link #check}. */
    public static final RedisScript<Long> SCRIPT =
            RedisScript.of(LuaScript.load("rate-limit").text(), Long.class);

    public RateLimit {
        Assert.isTrue(limit > 0, () -> "The limit on " + name + " must be at least 1");
    }

    public List<String> keys(String subject) {
        return List.of("tandian:rate:" + name + ":" + Sha256.hex(subject).substring(0, 24));
    }

    public List<String> arguments(int uses) {
        return List.of(Integer.toString(limit), Long.toString(window.toMillis()), Integer.toString(uses));
    }

    /** Returns if the uses were allowed, and the reply is then the number that remain. */
    public void check(long reply) {
        if (reply < 0) {
            throw new RateLimitedException(limit, window, Duration.ofMillis(-reply));
        }
    }
}
