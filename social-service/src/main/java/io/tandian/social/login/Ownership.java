package io.tandian.social.login;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.social.account.Account;
import io.tandian.social.account.Accounts;
import io.tandian.social.departure.Departures;
import java.time.Clock;
import java.time.LocalDateTime;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Changes that a session alone may not make, since it may be a thief's. Each takes a code from the account's number. */
@Service
class Ownership {

    private final Accounts accounts;
    private final LoginCodes codes;
    private final Tokens tokens;
    private final Departures departures;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Ownership(
            Accounts accounts,
            LoginCodes codes,
            Tokens tokens,
            Departures departures,
            TransactionTemplate transaction,
            Clock clock) {
        this.accounts = accounts;
        this.codes = codes;
        this.tokens = tokens;
        this.departures = departures;
        this.transaction = transaction;
        this.clock = clock;
    }

    PhoneNumber phoneOf(long userId) {
        return new PhoneNumber(accounts.get(userId).phone());
    }

    /** Whether the new number is taken is told only once both codes were right, so that nobody can ask about a stranger's. */
    void changePhone(long userId, String keptKey, PhoneNumber phone, String code, String oldCode) {
        PhoneNumber old = phoneOf(userId);
        if (phone.equals(old)) {
            throw new ApiException(ErrorCode.PHONE_UNCHANGED);
        }
        Supplier<Account> change = () -> transaction.execute(status -> {
            lockIfStillAt(userId, old);
            accounts.setPhone(userId, phone);
            Account changed = accounts.get(userId);
            tokens.endAllBut(userId, keptKey);
            tokens.outdateAll(changed);
            return changed;
        });
        codes.redeemFor(old, oldCode, ErrorCode.OLD_CODE_INVALID, () -> codes.redeemFor(phone, code, change));
    }

    /** Returns when the account will be erased. */
    LocalDateTime requestDeletion(long userId, String code) {
        PhoneNumber phone = phoneOf(userId);
        return codes.redeemFor(
                phone,
                code,
                () -> transaction.execute(status -> {
                    lockIfStillAt(userId, phone);
                    tokens.endAll(userId);
                    return ApiTime.of(departures.begin(userId), clock);
                }));
    }

    LocalDateTime eraseTimeFromNow() {
        return ApiTime.of(departures.eraseTimeFromNow(), clock);
    }

    /** A change of number that came first has made the code worthless. */
    private void lockIfStillAt(long userId, PhoneNumber phone) {
        if (!accounts.lock(userId).phone().equals(phone.digits())) {
            throw new ApiException(ErrorCode.CODE_EXPIRED);
        }
    }
}
