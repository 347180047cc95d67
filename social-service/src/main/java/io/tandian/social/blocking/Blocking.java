package io.tandian.social.blocking;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.social.AvoidanceChanged;
import io.tandian.common.social.ListedUser;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.outbox.Outbox;
import io.tandian.social.account.Accounts;
import io.tandian.social.avoidance.Avoidance;
import io.tandian.social.avoidance.Avoidances;
import io.tandian.social.avoidance.Stance;
import io.tandian.social.follow.FollowLists;
import io.tandian.social.follow.Follows;
import io.tandian.social.notice.NoticeBoxes;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Sets and lists a user's blocks and mutes. The other user is never told. */
@Service
class Blocking {

    private final Avoidances avoidances;
    private final Accounts accounts;
    private final Follows follows;
    private final FollowLists lists;
    private final NoticeBoxes boxes;
    private final Outbox outbox;
    private final TransactionTemplate transaction;

    Blocking(
            Avoidances avoidances,
            Accounts accounts,
            Follows follows,
            FollowLists lists,
            NoticeBoxes boxes,
            Outbox outbox,
            TransactionTemplate transaction) {
        this.avoidances = avoidances;
        this.accounts = accounts;
        this.follows = follows;
        this.lists = lists;
        this.boxes = boxes;
        this.outbox = outbox;
        this.transaction = transaction;
    }

    void set(Reader user, Avoidance kind, long otherId, boolean wanted) {
        if (user.id() == otherId) {
            throw new ApiException(ErrorCode.AVOID_SELF);
        }
        // Either can always be undone. And the other's block is no obstacle, since they can lift it whenever they like.
        if (!isSet(user, kind, otherId)) {
            accounts.card(user, otherId, Avoided.NONE);
        }
        transaction.executeWithoutResult(status -> {
            accounts.lock(user.id());
            if (wanted && kind == Avoidance.BLOCK) {
                follows.endBoth(user.id(), otherId);
            }
            if (isSet(user, kind, otherId) != wanted) {
                change(user, kind, otherId, wanted);
            }
        });
    }

    /** One whose profile is out of sight is listed with no name, so that the entry can still be found and undone. */
    CursorPage<ListedUser> page(Reader user, Avoidance kind, CursorQuery query) {
        return query.page(avoidances.latest(user.id(), kind, query), Avoidances.Entry::id, entries -> {
            List<Long> ids = entries.stream().map(Avoidances.Entry::otherId).toList();
            Avoided blockers = Avoided.ofBlocks(entries.stream()
                    .filter(Avoidances.Entry::onlyBlockedBy)
                    .map(Avoidances.Entry::otherId)
                    .collect(Collectors.toSet()));
            List<UserCard> cards = accounts.cards(ids).stream()
                    .map(card -> card.isVisibleTo(user, blockers) ? card : UserCard.blank(card.id()))
                    .toList();
            return ListedUser.listOf(user, Avoided.NONE, cards, lists.relations(user.id(), ids));
        });
    }

    private void change(Reader user, Avoidance kind, long otherId, boolean wanted) {
        if (wanted) {
            avoidances.add(user.id(), kind, otherId);
        } else {
            avoidances.remove(user.id(), kind, otherId);
        }
        Stream.of(user.id(), otherId).sorted().forEach(boxes::lockAndSignal);
        Stance now = avoidances.stance(user, otherId);
        outbox.add(
                AvoidanceChanged.TYPE,
                new AvoidanceChanged(
                        user.id(), otherId, now.blocking(), now.muting(), accounts.raiseRevision(user.id())));
    }

    private boolean isSet(Reader user, Avoidance kind, long otherId) {
        Stance stance = avoidances.stance(user, otherId);
        return kind == Avoidance.BLOCK ? stance.blocking() : stance.muting();
    }
}
