package io.tandian.social.login;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.RateLimitedException;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.RateLimit;
import io.tandian.platform.redis.ScriptRunner;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The one live code of each phone. Its key has a generation, so an old snapshot cannot bring a used code back. */
@Component
class LoginCodes {

    static final Duration LIFE = Duration.ofMinutes(5);

    private static final int MAX_WRONG_TRIES = 5;
    private static final Pattern FILLER = Pattern.compile("[\\p{IsWhite_Space}\\p{Cf}]");

    /** For each phone, across its codes. Anyone can cause this lock, so it is short and it ends no login. */
    private static final RateLimit WRONG_GUESSES = new RateLimit("wrong-codes", 10, Duration.ofMinutes(15));

    private final SecureRandom random = new SecureRandom();
    private final ScriptRunner scripts;
    private final Generation generation;

    LoginCodes(ScriptRunner scripts, Generation generation) {
        this.scripts = scripts;
        this.generation = generation;
    }

    /** A random code, which is worth nothing until it is stored. */
    String draw() {
        return String.format(Locale.ROOT, "%06d", random.nextInt(1_000_000));
    }

    /** Makes this the phone's code, in place of any earlier one. */
    void store(PhoneNumber phone, String code) {
        scripts.run(new CodeScripts.Issue(key(phone), digitsOf(code), MAX_WRONG_TRIES, LIFE, false));
    }

    /** The same, and the phone's wrong guesses are forgotten. */
    void storeAndUnlock(PhoneNumber phone, String code) {
        scripts.run(new CodeScripts.Issue(key(phone), code, MAX_WRONG_TRIES, LIFE, true));
    }

    /** Uses the code up for the work, or refuses it. If the work fails the code is good for the rest of its life, so that it can be tried again. */
    <T> T redeemFor(PhoneNumber phone, String code, Supplier<T> work) {
        return redeemFor(phone, code, null, work);
    }

    /** The same for a request's second code, which needs an error of its own. */
    <T> T redeemFor(PhoneNumber phone, String code, @Nullable ErrorCode ifInvalid, Supplier<T> work) {
        Duration lifeLeft = redeem(phone, code, ifInvalid);
        try {
            return work.get();
        } catch (RuntimeException failure) {
            scripts.run(new CodeScripts.Issue(key(phone), digitsOf(code), MAX_WRONG_TRIES, lifeLeft, false));
            throw failure;
        }
    }

    private Duration redeem(PhoneNumber phone, String code, @Nullable ErrorCode ifInvalid) {
        CodeScripts.Attempt attempt = scripts.run(new CodeScripts.Redeem(key(phone), digitsOf(code), WRONG_GUESSES));
        return switch (attempt.verdict()) {
            case RIGHT -> attempt.timeLeft();
            case WRONG ->
                throw new ApiException(Objects.requireNonNullElse(ifInvalid, ErrorCode.CODE_WRONG), MAX_WRONG_TRIES);
            case NONE -> throw new ApiException(Objects.requireNonNullElse(ifInvalid, ErrorCode.CODE_EXPIRED));
            case LOCKED ->
                throw new RateLimitedException(
                        ErrorCode.LOGIN_LOCKED,
                        attempt.timeLeft(),
                        attempt.timeLeft().minusMillis(1).toMinutes() + 1);
        };
    }

    private String key(PhoneNumber phone) {
        return generation.key("login-code:" + phone.digits());
    }

    /** A Chinese keyboard gives full-width digits, and pasting gives spaces. */
    private static String digitsOf(String typed) {
        return FILLER.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC)).replaceAll("");
    }
}
