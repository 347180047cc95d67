package io.tandian.blog.moderation;

import io.tandian.blog.image.Attachments;
import io.tandian.blog.review.ModerationLog;
import io.tandian.blog.review.Reviews;
import io.tandian.blog.review.Versions;
import io.tandian.blog.sight.Suspensions;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.Target;
import io.tandian.common.social.AccountErased;
import io.tandian.common.visibility.State;
import io.tandian.platform.userdata.Erasable;
import io.tandian.platform.userdata.ErasedUsers;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Applies what social-service says of an account, whether as an answer or as an event, however often and in any order. */
@Service
public class AccountCopies implements Erasable {

    private final AccountCopyMapper mapper;
    private final Suspensions suspensions;
    private final Attachments attachments;
    private final Reviews reviews;
    private final Versions versions;
    private final ModerationLog log;
    private final ErasedUsers erased;

    AccountCopies(
            AccountCopyMapper mapper,
            Suspensions suspensions,
            Attachments attachments,
            Reviews reviews,
            Versions versions,
            ModerationLog log,
            ErasedUsers erased) {
        this.mapper = mapper;
        this.suspensions = suspensions;
        this.attachments = attachments;
        this.reviews = reviews;
        this.versions = versions;
        this.log = log;
        this.erased = erased;
    }

    /** Holds the lock that guards the user's entry in the queue, until the transaction ends. */
    @Transactional(propagation = Propagation.MANDATORY)
    void lock(long userId) {
        mapper.lock(userId);
    }

    @Transactional
    public void apply(AccountChanged change) {
        Target target = Target.user(change.userId());
        mapper.lock(change.userId());
        boolean isErased = erased.contains(change.userId());
        if (!isErased && change.replaced() != null) {
            versions.keep(target, change.replaced());
        }
        ModeratorActed cause = change.cause();
        if (cause != null && log.add(cause) && answersReports(cause)) {
            reviews.endReports(target);
        }
        if (isErased || mapper.advance(change.userId(), change.revision()) == 0) {
            return;
        }
        suspensions.set(change.userId(), change.suspended());
        withholdIcons(change);
        AccountChanged.Withheld withheld = change.withheld();
        if (withheld == null || withheld.hold() == null) {
            reviews.endHold(target);
        } else {
            reviews.hold(target, null, withheld.text(), withheld.hold());
        }
    }

    /** The user stays suspended for good, in case this event has overtaken the one that said so. */
    @Transactional
    public void beginErasing(AccountErased event) {
        mapper.lock(event.userId());
        suspensions.set(event.userId(), true);
        erased.add(event.userId());
    }

    @Override
    @Transactional
    public boolean eraseSome(long userId) {
        mapper.lock(userId);
        mapper.clearIcons(userId);
        reviews.deleted(Target.user(userId));
        return false;
    }

    /** An icon that is replaced while it is hidden stays out of sight for good. A held change of name leaves the icon public. */
    private void withholdIcons(AccountChanged change) {
        List<String> shown = change.shown().content().photos();
        List<String> inUse = Stream.concat(shown.stream(), change.latest().content().photos().stream())
                .distinct()
                .toList();
        attachments.hideRemoved(mapper.findHiddenIcons(change.userId()), inUse);
        mapper.clearIcons(change.userId());
        boolean waits = change.withheld() != null && change.withheld().hold() != null;
        for (String icon : inUse) {
            if (change.hidden() || !shown.contains(icon)) {
                mapper.withholdIcon(change.userId(), icon, waits && !shown.contains(icon) ? State.HELD : State.HIDDEN);
            }
        }
    }

    private static boolean answersReports(ModeratorActed cause) {
        return cause.moderatorId() != Moderator.CHECKER.id()
                && cause.action() != ModeratorActed.Action.BAN
                && cause.action() != ModeratorActed.Action.UNBAN;
    }
}
