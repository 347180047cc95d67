package io.tandian.social.login;

import io.tandian.common.identity.PhoneNumber;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.RateLimit;
import java.time.Duration;
import java.util.stream.Stream;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/** Keeps anyone from flooding a phone, running up the SMS bill, or gathering guesses. */
@Component
class SendLimits {

    private static final RateLimit PHONE_PER_MINUTE = new RateLimit("codes-minute", 1, Duration.ofMinutes(1));
    private static final RateLimit PHONE_PER_DAY = new RateLimit("codes-day", 10, Duration.ofDays(1));

    private static final RedisScript<Long> REFUND =
            RedisScript.of(LuaScript.load("limit-refund").text(), Long.class);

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

    /** An outage of the SMS provider must not lock a phone out for the day. */
    void refund(PhoneNumber phone) {
        Stream.of(PHONE_PER_MINUTE, PHONE_PER_DAY).forEach(limit -> redis.execute(REFUND, limit.keys(phone.digits())));
    }

    private void take(RateLimit limit, String subject) {
        limit.check(redis.execute(
                RateLimit.SCRIPT, limit.keys(subject), limit.arguments(1).toArray()));
    }
}
