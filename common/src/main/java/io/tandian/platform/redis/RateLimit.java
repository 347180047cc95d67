package io.tandian.platform.redis;

import io.tandian.common.api.RateLimitedException;
import io.tandian.common.identity.Sha256;
import java.time.Duration;
import org.springframework.util.Assert;

/** At most {@code limit} uses in a window that begins with the first of them. {@link RateLimiter} counts them. */
public record RateLimit(String name, int limit, Duration window) {

    public RateLimit {
        Assert.isTrue(limit > 0, () -> "The limit on " + name + " must be at least 1");
    }

    /**
     * The state of a counter after some uses.
     *
     * @param retryAfter how long until the window ends if the uses were refused, and otherwise zero
     */
    public record Usage(long remaining, Duration retryAfter) {}

    public void requireAllowed(Usage usage) {
        if (!usage.retryAfter().isZero()) {
            throw new RateLimitedException(limit, window, usage.retryAfter());
        }
    }

    String key(String subject) {
        return "tandian:rate:" + name + ":" + Sha256.hex(subject).substring(0, 24);
    }
}
