package io.tandian.social.moderation;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Banning;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.ModeratorActed.Action;
import io.tandian.common.moderation.OwnerAffected;
import io.tandian.common.moderation.Target;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.outbox.Outbox;
import io.tandian.social.account.Account;
import io.tandian.social.account.Accounts;
import io.tandian.social.login.Tokens;
import io.tandian.social.notice.Notices;
import io.tandian.social.profile.ProfileTexts;
import java.time.Clock;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/** Bans, roles and ending a user's logins. Each takes effect on the user's next request. */
@Service
class Sanctions {

    private static final FailureLog failures = FailureLog.forRetries(Sanctions.class);

    private final SanctionMapper mapper;
    private final Accounts accounts;
    private final ProfileTexts texts;
    private final Tokens tokens;
    private final Notices notices;
    private final Outbox outbox;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Sanctions(
            SanctionMapper mapper,
            Accounts accounts,
            ProfileTexts texts,
            Tokens tokens,
            Notices notices,
            Outbox outbox,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.accounts = accounts;
        this.texts = texts;
        this.tokens = tokens;
        this.notices = notices;
        this.outbox = outbox;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** Nothing that the user wrote is touched: their card changes, and every read looks at it. */
    @Transactional
    AccountChanged setBanned(long userId, Banning banning) {
        Account account = accounts.lockCard(userId);
        account.requireSubjectTo(banning.by());
        if (!banning.banned()) {
            lift(userId);
        } else if (account.isAdmin(banning.by())) {
            throw new ApiException(ErrorCode.STAFF_PROTECTED);
        } else {
            mapper.ban(userId, banning.reason(), banning.until());
            tokens.endAll(userId);
        }
        ModeratorActed decision =
                acted(banning.by(), banning.banned() ? Action.BAN : Action.UNBAN, userId, banning.reason());
        if (banning.banned() != account.banned()) {
            notices.decided(new OwnerAffected(userId, null, decision));
        }
        return texts.announce(userId, null, decision);
    }

    @Transactional
    void endLogins(Moderator moderator, long userId) {
        accounts.lock(userId).requireSubjectTo(moderator);
        tokens.endAll(userId);
        outbox.add(ModeratorActed.TYPE, acted(moderator, Action.END_SESSIONS, userId, null));
    }

    @Transactional
    void setModerator(Moderator admin, long userId, boolean moderator) {
        tokens.outdateAll(accounts.lock(userId));
        mapper.setModerator(userId, moderator);
        outbox.add(
                ModeratorActed.TYPE,
                acted(admin, moderator ? Action.ADD_MODERATOR : Action.REMOVE_MODERATOR, userId, null));
    }

    /** Safe on several replicas at once. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void liftEndedBans() {
        try {
            for (long userId : mapper.findEnded(clock.millis())) {
                transaction.executeWithoutResult(status -> liftIfEnded(userId));
            }
        } catch (RuntimeException e) {
            failures.warn(e, "Bans that have ended are lifted later");
        }
    }

    private void liftIfEnded(long userId) {
        Long until = accounts.lockCard(userId).bannedUntil();
        if (until != null && until <= clock.millis()) {
            lift(userId);
            texts.announce(userId, null, null);
        }
    }

    private void lift(long userId) {
        mapper.unban(userId);
        mapper.forgetPhone(userId);
    }

    private ModeratorActed acted(Moderator moderator, Action action, long userId, @Nullable String reason) {
        return ModeratorActed.now(
                clock, moderator.id(), action, Target.user(userId).text(), reason);
    }
}
