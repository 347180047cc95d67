package io.tandian.social.notice;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogEdited;
import io.tandian.common.blog.CommentChanged;
import io.tandian.common.blog.LikesChanged;
import io.tandian.common.blog.PostTitle;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.OwnerAffected;
import io.tandian.platform.userdata.Erasable;
import io.tandian.platform.userdata.ErasedUsers;
import java.time.Clock;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Turns what happens into the acts that users are told of. */
@Service
public class Notices implements Erasable {

    private static final long NO_ACTOR = 0;

    private final Acts acts;
    private final ActMapper mapper;
    private final TitleMapper titles;
    private final NoticeBoxes boxes;
    private final ErasedUsers erased;
    private final Clock clock;

    Notices(Acts acts, ActMapper mapper, TitleMapper titles, NoticeBoxes boxes, ErasedUsers erased, Clock clock) {
        this.acts = acts;
        this.mapper = mapper;
        this.titles = titles;
        this.boxes = boxes;
        this.erased = erased;
        this.clock = clock;
    }

    public void likesChanged(LikesChanged event) {
        PostTitle post = event.post();
        Map<Long, Boolean> likes = new LinkedHashMap<>();
        event.added().forEach(userId -> likes.put(userId, true));
        event.removed().forEach(userId -> likes.put(userId, false));
        keepTitle(post);
        acts.record(
                new NoticeKey(post.authorId(), NoticeKind.LIKE, post.postId()),
                likes,
                new ActDetails(event.version(), event.time(), post.postId(), post.authorId(), null));
    }

    /** A post's author who is also the one replied to gets one notice, of the reply. */
    public void commentChanged(CommentChanged event) {
        Map<Long, NoticeKind> told = new HashMap<>(Map.of(event.postAuthorId(), NoticeKind.COMMENT));
        if (event.repliedToId() != null) {
            told.put(event.repliedToId(), NoticeKind.REPLY);
        }
        told.forEach((userId, kind) -> acts.record(
                new NoticeKey(userId, kind, event.id()),
                Map.of(event.authorId(), event.liveText() != null),
                new ActDetails(event.version(), event.time(), event.postId(), event.postAuthorId(), event.liveText())));
    }

    /** Call it in the transaction of the follow. One that is made again stays under the day on which it was first made. */
    public void followChanged(long followerId, long followeeId, boolean following) {
        Optional<Long> earlierDay = mapper.findDayOfFollow(followeeId, followerId);
        if (following || earlierDay.isPresent()) {
            acts.record(
                    new NoticeKey(
                            followeeId,
                            NoticeKind.FOLLOW,
                            earlierDay.orElse(LocalDate.now(clock).toEpochDay())),
                    Map.of(followerId, following),
                    new ActDetails(Acts.IN_ORDER, clock.millis(), null, null, null));
        }
    }

    /** Only a hiding or a ban has a reason that is meant for the owner. Any other is a note for the log. */
    public void decided(OwnerAffected event) {
        ModeratorActed decision = event.decision();
        boolean tellsReason =
                decision.action() == ModeratorActed.Action.HIDE || decision.action() == ModeratorActed.Action.BAN;
        if (decision.concernsOwner() && decision.moderatorId() != event.ownerId()) {
            acts.record(
                    new NoticeKey(
                            event.ownerId(),
                            NoticeKind.MODERATION,
                            decision.id().getMostSignificantBits()),
                    Map.of(NO_ACTOR, true),
                    new ActDetails(
                            Acts.IN_ORDER,
                            decision.time(),
                            event.postId(),
                            null,
                            tellsReason ? decision.reason() : null,
                            decision.action(),
                            decision.target()));
        }
    }

    public void postEdited(BlogEdited event) {
        keepTitle(event.post());
    }

    /** No later event can bring the title back. */
    public void postDeleted(BlogDeleted event) {
        keepTitle(new PostTitle(event.post().id(), event.authorId(), Long.MAX_VALUE, ""));
        postSightChanged(event.authorId(), event.post().id());
        acts.forgetCommentsOn(event.authorId(), event.post().id());
    }

    /** Call it once the copy of the post's state has changed. */
    public void postSightChanged(long authorId, long postId) {
        if (!erased.contains(authorId)) {
            boxes.lockAndSignal(authorId);
        }
        mapper.findRepliedToOn(authorId, postId).forEach(boxes::lockAndSignal);
    }

    /** A change that replaces no text may be one of the user's suspension, which changes other users' numbers. */
    public void accountChanged(AccountChanged event) {

        if (event.replaced() == null) {
            mapper.findAffectedByUser(event.userId()).forEach(boxes::lockAndSignal);
        }
    }

    @Override
    public boolean eraseSome(long userId) {
        return titles.deleteAll(userId, MANY) == MANY;
    }

    private void keepTitle(PostTitle post) {
        if (!erased.contains(post.authorId())) {
            titles.merge(post);
        }
    }
}
