package io.tandian.social.departure;

import io.tandian.common.identity.PhoneNumber;
import io.tandian.common.social.AccountErased;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.userdata.ErasedUsers;
import io.tandian.platform.userdata.Eraser;
import io.tandian.social.account.Account;
import io.tandian.social.account.Accounts;
import io.tandian.social.profile.ProfileTexts;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.Assert;

/** A user who asks for deletion is suspended for a wait, like one who is banned, and is then erased. */
@Service
public class Departures {

    private static final FailureLog failures = FailureLog.forRetries(Departures.class);

    private final DepartureMapper mapper;
    private final Accounts accounts;
    private final ProfileTexts texts;
    private final ErasedUsers erased;
    private final Outbox outbox;
    private final TransactionTemplate transaction;
    private final Duration grace;
    private final Clock clock;

    Departures(
            DepartureMapper mapper,
            Accounts accounts,
            ProfileTexts texts,
            ErasedUsers erased,
            Outbox outbox,
            TransactionTemplate transaction,
            @Value("${tandian.account.deletion-grace}") Duration grace,
            Clock clock) {
        Assert.isTrue(!grace.isNegative(), "TANDIAN_ACCOUNT_DELETION_GRACE must not be negative");
        this.mapper = mapper;
        this.accounts = accounts;
        this.texts = texts;
        this.erased = erased;
        this.outbox = outbox;
        this.transaction = transaction;
        this.grace = grace;
        this.clock = clock;
    }

    /** When an account would be erased if its user asked now. The API shows whole seconds, so it is one. */
    public long eraseTimeFromNow() {
        return clock.instant().plus(grace).truncatedTo(ChronoUnit.SECONDS).toEpochMilli();
    }

    /** Returns when the account will be erased. */
    @Transactional(propagation = Propagation.MANDATORY)
    public long begin(long userId) {
        Long earlier = accounts.lockCard(userId).eraseAt();
        if (earlier != null) {
            return earlier;
        }
        long eraseAt = eraseTimeFromNow();
        mapper.insert(userId, eraseAt);
        texts.announce(userId, null, null);
        return eraseAt;
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void undo(long userId) {
        accounts.lockCard(userId);
        mapper.delete(userId);
        texts.announce(userId, null, null);
    }

    /** Frees the number at once, and leaves the rest to each service's {@link Eraser}. Returns whether the wait was over. */
    @Transactional(propagation = Propagation.MANDATORY)
    public boolean eraseIfDue(Account locked) {
        if (locked.eraseAt() == null || locked.eraseAt() > clock.millis()) {
            return false;
        }
        accounts.lockCard(locked.id());
        mapper.empty(locked.id(), locked.banned() ? new PhoneNumber(locked.phone()).hash() : null);
        erased.add(locked.id());
        outbox.add(AccountErased.TYPE, new AccountErased(locked.id()));
        return true;
    }

    /** Safe on several replicas at once. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void eraseDue() {
        try {
            for (long userId : mapper.findDue(clock.millis())) {
                transaction.executeWithoutResult(status -> eraseIfDue(accounts.lock(userId)));
            }
        } catch (RuntimeException e) {
            failures.warn(e, "Accounts whose wait is over are erased later");
        }
    }
}
