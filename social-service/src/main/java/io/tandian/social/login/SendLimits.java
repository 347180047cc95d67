package io.tandian.social.login;

import io.tandian.common.identity.PhoneNumber;
import io.tandian.common.redis.RateLimit;
import java.time.Duration;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/** Keeps anyone from flooding a phone, running up the SMS bill, or gathering guesses. */
@Component
class SendLimits {

    private static final RateLimit PHONE_PER_MINUTE = new RateLimit("codes-minute", 1, Duration.ofMinutes(1));
    private static final RateLimit PHONE_PER_DAY = new RateLimit("codes-day", 10, Duration.ofDays(1));

    private final StringRedisTemplate redis;
    private final boolean enabled;
    private final RateLimit addressPerHour;

    SendLimits(StringRedisTemplate redis, LoginSettings settings) {
        this.redis = redis;
        this.enabled = settings.limitsEnabled();
        this.addressPerHour = new RateLimit("codes-address", settings.codesPerAddress(), Duration.ofHours(1));
    }

    /** The address comes first, so that one which is over its limit cannot use up a phone's allowance. */
    void take(PhoneNumber phone, String address) {
        if (enabled) {
            take(addressPerHour, address);
            take(PHONE_PER_MINUTE, phone.digits());
            take(PHONE_PER_DAY, phone.digits());
        }
    }

    private void take(RateLimit limit, String subject) {
        limit.check(redis.execute(
                RateLimit.SCRIPT, limit.keys(subject), limit.arguments().toArray()));
    }
}
