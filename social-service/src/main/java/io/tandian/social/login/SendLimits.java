package io.tandian.social.login;

import io.tandian.common.identity.PhoneNumber;
import io.tandian.platform.redis.RateLimit;
import io.tandian.platform.redis.RateLimiter;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Keeps anyone from flooding a phone, running up the SMS bill, or gathering guesses. */
@Component
class SendLimits {

    private static final RateLimit PHONE_PER_MINUTE = new RateLimit("codes-minute", 1, Duration.ofMinutes(1));
    private static final RateLimit PHONE_PER_DAY = new RateLimit("codes-day", 10, Duration.ofDays(1));

    private final RateLimiter limiter;
    private final boolean enabled;
    private final RateLimit addressPerHour;

    SendLimits(RateLimiter limiter, LoginSettings settings) {
        this.limiter = limiter;
        this.enabled = settings.limitsEnabled();
        this.addressPerHour = new RateLimit("codes-address", settings.codesPerAddress(), Duration.ofHours(1));
    }

    /** The address comes first, so that one which is over its limit cannot use up a phone's allowance. */
    void take(PhoneNumber phone, String address) {
        if (enabled) {
            limiter.take(addressPerHour, address);
            limiter.take(PHONE_PER_MINUTE, phone.hash());
            limiter.take(PHONE_PER_DAY, phone.hash());
        }
    }

    /** An outage of the SMS provider must not lock a phone out for the day. */
    void refund(PhoneNumber phone) {
        limiter.refund(PHONE_PER_MINUTE, phone.hash());
        limiter.refund(PHONE_PER_DAY, phone.hash());
    }
}
