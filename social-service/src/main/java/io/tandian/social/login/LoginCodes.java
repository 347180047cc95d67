package io.tandian.social.login;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.ScriptRunner;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Locale;
import org.springframework.stereotype.Component;

/** The one live code of each phone. Its key has a generation, so an old snapshot cannot bring a used code back. */
@Component
class LoginCodes {

    static final Duration LIFE = Duration.ofMinutes(5);

    private static final int MAX_WRONG_TRIES = 5;

    private final SecureRandom random = new SecureRandom();
    private final ScriptRunner scripts;
    private final Generation generation;

    LoginCodes(ScriptRunner scripts, Generation generation) {
        this.scripts = scripts;
        this.generation = generation;
    }

    /** A new code, which replaces any earlier one. */
    String issue(PhoneNumber phone) {
        String code = String.format(Locale.ROOT, "%06d", random.nextInt(1_000_000));
        store(phone, code);
        return code;
    }

    void store(PhoneNumber phone, String code) {
        scripts.run(new CodeScripts.Issue(key(phone), code.strip(), MAX_WRONG_TRIES, LIFE));
    }

    /** Uses the code up, or refuses it. */
    void redeem(PhoneNumber phone, String code) {
        switch (scripts.run(new CodeScripts.Redeem(key(phone), code.strip()))) {
            case RIGHT -> {}
            case WRONG -> throw new ApiException(ErrorCode.CODE_WRONG, MAX_WRONG_TRIES);
            case NONE -> throw new ApiException(ErrorCode.CODE_EXPIRED);
        }
    }

    private String key(PhoneNumber phone) {
        return generation.key("login-code:" + phone.digits());
    }
}
