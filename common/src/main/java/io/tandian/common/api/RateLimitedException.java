package io.tandian.common.api;

import java.time.Duration;
import java.util.Map;

/** A refusal that tells the client when to try again. */
public final class RateLimitedException extends ApiException {

    private final long waitSeconds;

    public RateLimitedException(int limit, Duration window, Duration wait) {
        super(ErrorCode.RATE_LIMITED, limit, window.toSeconds(), roundedUp(wait));
        this.waitSeconds = roundedUp(wait);
    }

    /** For a limit that has a message of its own. */
    public RateLimitedException(ErrorCode code, Duration wait, Object... arguments) {
        super(code, arguments);
        this.waitSeconds = roundedUp(wait);
    }

    @Override
    public Map<String, String> headers() {
        return Map.of("Retry-After", Long.toString(waitSeconds));
    }

    private static long roundedUp(Duration wait) {
        return wait.plusMillis(999).toSeconds();
    }
}
