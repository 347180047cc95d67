package io.tandian.social.login;

import io.tandian.common.api.ApiException;
import io.tandian.common.identity.Login;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.social.account.Accounts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
class Logins {

    private final SendLimits limits;
    private final LoginCodes codes;
    private final CodeWebhook webhook;
    private final Accounts accounts;
    private final Tokens tokens;
    private final LoginSettings settings;

    Logins(
            SendLimits limits,
            LoginCodes codes,
            CodeWebhook webhook,
            Accounts accounts,
            Tokens tokens,
            LoginSettings settings) {
        this.limits = limits;
        this.codes = codes;
        this.webhook = webhook;
        this.accounts = accounts;
        this.tokens = tokens;
        this.settings = settings;
    }

    /** Returns the code only on a trial stack. */
    @Nullable
    String sendCode(PhoneNumber phone, String address) {
        limits.take(phone, address);
        String code = codes.draw();
        try {
            webhook.deliver(phone, code);
        } catch (ApiException notSent) {
            limits.refund(phone);
            throw notSent;
        }
        // Only now, so that a code that was not sent can neither be guessed nor replace one that was.
        codes.store(phone, code);
        return settings.returnCode() ? code : null;
    }

    /** For an operator: a code that is neither limited nor sent, and that works even if the phone was locked. */
    String issueCode(PhoneNumber phone) {
        String code = codes.draw();
        codes.storeAndUnlock(phone, code);
        return code;
    }

    String logIn(PhoneNumber phone, String code) {
        codes.redeem(phone, code);
        try {
            return tokens.issue(accounts.findOrCreate(phone));
        } catch (RuntimeException failure) {
            // After an outage the client is told to try again, so the code must still work.
            codes.store(phone, code);
            throw failure;
        }
    }

    void logOut(long userId, String authorization) {
        tokens.revoke(userId, authorization);
    }

    Optional<Login> check(String key) {
        return tokens.check(key);
    }
}
