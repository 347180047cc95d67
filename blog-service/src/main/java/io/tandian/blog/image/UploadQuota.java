package io.tandian.blog.image;

import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.RateLimitedException;
import io.tandian.platform.redis.RateLimit;
import io.tandian.platform.redis.RateLimiter;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Bounds what one user can have stored in a day. It counts photos as they are stored, which is mostly far less than was sent. */
@Component
class UploadQuota {

    private static final int KILOBYTE = 1_024;

    private final RateLimiter limiter;
    private final ImageSettings settings;

    UploadQuota(RateLimiter limiter, ImageSettings settings) {
        this.limiter = limiter;
        this.settings = settings;
    }

    void take(long userId, int bytes) {
        if (!settings.limitsEnabled()) {
            return;
        }
        RateLimit daily = new RateLimit("upload-kilobytes", settings.megabytesPerDay() * KILOBYTE, Duration.ofDays(1));
        Duration wait =
                limiter.use(daily, Long.toString(userId), bytes / KILOBYTE + 1).retryAfter();
        if (!wait.isZero()) {
            throw new RateLimitedException(ErrorCode.UPLOAD_QUOTA, wait, settings.megabytesPerDay());
        }
    }
}
