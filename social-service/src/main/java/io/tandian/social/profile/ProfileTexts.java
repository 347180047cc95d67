package io.tandian.social.profile;

import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Hiding;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.OwnerAffected;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.State;
import io.tandian.platform.outbox.Outbox;
import io.tandian.social.account.Accounts;
import io.tandian.social.notice.Notices;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Changes to a profile's {@link StoredText}. Hiding is a flag on the account, so undoing it loses nothing.
 */
@Service
public class ProfileTexts {

    private final TextMapper mapper;
    private final Accounts accounts;
    private final Notices notices;
    private final Outbox outbox;
    private final Clock clock;

    ProfileTexts(TextMapper mapper, Accounts accounts, Notices notices, Outbox outbox, Clock clock) {
        this.mapper = mapper;
        this.accounts = accounts;
        this.notices = notices;
        this.outbox = outbox;
        this.clock = clock;
    }

    @Transactional
    public AccountChanged setHidden(long userId, Hiding hiding) {
        accounts.lockCard(userId).requireSubjectTo(hiding.by());
        StoredText before = get(userId);
        hiding.requireApplicable(before.latestVersion().number(), before.state());
        boolean byChecker = hiding.by().equals(Moderator.CHECKER);
        TextMapper.Withheld withheld = before.withheld();
        if (hiding.hidden()) {
            mapper.refuseWithheld(userId, hiding.reason());
        } else if (withheld != null
                && (before.hold() != null || !before.accepted().hidden())) {
            // Restoring a profile does not also accept text that was refused when it was hidden.
            accept(userId, withheld.text(), withheld.version(), withheld.writtenAt());
        }
        // The checker judges only the new text, so the old one stands, as it would after a refusal at once.
        if (!byChecker) {
            mapper.setHidden(userId, hiding.hidden(), hiding.reasonShown());
        }
        ModeratorActed decision = ModeratorActed.now(
                clock,
                hiding.by().id(),
                ModeratorActed.Action.ofHiding(before.state(), hiding.hidden()),
                Target.user(userId).text(),
                hiding.reason());
        if (hiding.state() != before.state()) {
            notices.decided(new OwnerAffected(userId, null, decision));
        }
        return announce(userId, before.acceptedVersion(), decision);
    }

    /** Raises the event for a change to an account that is locked. */
    @Transactional(propagation = Propagation.MANDATORY)
    public AccountChanged announce(long userId, @Nullable Version replaced, @Nullable ModeratorActed cause) {
        accounts.raiseRevision(userId);
        AccountChanged change = describe(userId, replaced, cause);
        outbox.add(AccountChanged.TYPE, change);
        return change;
    }

    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    public AccountChanged describe(long userId) {
        return describe(userId, null, null);
    }

    /** Also any text that a request under way stored after the account was emptied. */
    void erase(long userId) {
        accounts.lockCard(userId);
        mapper.acceptCard(userId, new ProfileText("", "", null, null), 1, 0);
        mapper.deleteWithheld(userId);
    }

    StoredText get(long userId) {
        return new StoredText(
                userId,
                mapper.findAccepted(userId)
                        .orElseThrow(() -> Target.user(userId).notFound()),
                mapper.findWithheld(userId).orElse(null));
    }

    /** Stores text that follows {@code before}, in a transaction that has locked the card. */
    void submit(StoredText before, ProfileText text, Verdict screened) {
        long version = before.latestVersion().number() + 1;
        // Only a moderator undoes a hiding.
        Verdict verdict = before.accepted().hidden() && screened.kind() != Verdict.Kind.HOLD
                ? new Verdict(Verdict.Kind.HOLD, "")
                : screened;
        if (verdict.state() == State.HELD) {
            mapper.hold(before.userId(), text, version, verdict, verdict.reason(), clock.millis());
        } else {
            accept(before.userId(), text, version, clock.millis());
        }
        announce(before.userId(), before.latestVersion(), null);
    }

    private AccountChanged describe(long userId, @Nullable Version replaced, @Nullable ModeratorActed cause) {
        StoredText stored = get(userId);
        AccountChanged.Withheld withheld =
                stored.withheld() == null ? null : new AccountChanged.Withheld(stored.latestVersion(), stored.hold());
        return new AccountChanged(
                userId,
                accounts.revision(userId),
                accounts.get(userId).isSuspended(),
                stored.accepted().hidden(),
                stored.acceptedVersion(),
                withheld,
                replaced,
                cause);
    }

    private void accept(long userId, ProfileText text, long version, long writtenAt) {
        mapper.acceptCard(userId, text, version, writtenAt);
        mapper.acceptDetails(userId, text);
        mapper.deleteWithheld(userId);
    }
}
