package io.tandian.social.login;

import io.tandian.common.api.ApiException;
import io.tandian.common.identity.Login;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.social.account.Account;
import io.tandian.social.account.Accounts;
import io.tandian.social.departure.Departures;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

@Service
class Logins {

    private final SendLimits limits;
    private final LoginCodes codes;
    private final CodeWebhook webhook;
    private final Accounts accounts;
    private final Tokens tokens;
    private final Departures departures;
    private final TransactionTemplate transaction;
    private final LoginSettings settings;

    Logins(
            SendLimits limits,
            LoginCodes codes,
            CodeWebhook webhook,
            Accounts accounts,
            Tokens tokens,
            Departures departures,
            TransactionTemplate transaction,
            LoginSettings settings) {
        this.limits = limits;
        this.codes = codes;
        this.webhook = webhook;
        this.accounts = accounts;
        this.tokens = tokens;
        this.departures = departures;
        this.transaction = transaction;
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

    /** It undoes a request for deletion. */
    String logIn(PhoneNumber phone, String code, String userAgent) {
        return codes.redeemFor(phone, code, () -> {
            Optional<String> token = Optional.empty();
            while (token.isEmpty()) {
                long userId = accounts.findOrCreate(phone);
                token = transaction.execute(status -> issue(accounts.lock(userId), phone, Session.deviceOf(userAgent)));
            }
            return token.get();
        });
    }

    void logOut(long userId, String authorization) {
        tokens.revoke(userId, Login.key(authorization));
    }

    Optional<Login> check(String key) {
        return tokens.check(key);
    }

    /** Nothing if the account has changed, so that the login must start again. */
    private Optional<String> issue(Account locked, PhoneNumber phone, String device) {
        if (!locked.phone().equals(phone.digits()) || departures.eraseIfDue(locked)) {
            return Optional.empty();
        }
        if (locked.leaving()) {
            // In a transaction of its own, so that it stands even if a ban then refuses the login.
            departures.undo(locked.id());
            return Optional.empty();
        }
        accounts.requireNotBanned(locked);
        return Optional.of(tokens.issue(locked, device));
    }
}
