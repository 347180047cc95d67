package io.tandian.blog.comment;

import io.tandian.blog.client.Users;
import io.tandian.blog.idempotency.IdempotencyKey;
import io.tandian.blog.post.Posts;
import io.tandian.blog.review.ModerationLog;
import io.tandian.blog.review.Reviews;
import io.tandian.blog.review.Screener;
import io.tandian.blog.sight.Suspensions;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.CommentChanged;
import io.tandian.common.blog.Post;
import io.tandian.common.identity.Caller;
import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import io.tandian.common.visibility.Visibility;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.userdata.Erasable;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Adds and deletes comments. A post's count is of those that are live. */
@Service
class Comments implements Erasable {

    private final CommentMapper mapper;
    private final Posts posts;
    private final Suspensions suspensions;
    private final Users users;
    private final Screener screener;
    private final Reviews reviews;
    private final ModerationLog log;
    private final Outbox outbox;
    private final Clock clock;

    Comments(
            CommentMapper mapper,
            Posts posts,
            Suspensions suspensions,
            Users users,
            Screener screener,
            Reviews reviews,
            ModerationLog log,
            Outbox outbox,
            Clock clock) {
        this.mapper = mapper;
        this.posts = posts;
        this.suspensions = suspensions;
        this.users = users;
        this.screener = screener;
        this.reviews = reviews;
        this.log = log;
        this.outbox = outbox;
        this.clock = clock;
    }

    long add(Reader author, long postId, NewComment comment, @Nullable String idempotencyKey) {
        return IdempotencyKey.of(idempotencyKey, comment.hash(postId))
                .map(key -> key.createOnce(
                        () -> mapper.findByIdempotencyKey(author.id(), key.hash()),
                        () -> screenAndInsert(author, postId, comment, key)))
                .orElseGet(() -> screenAndInsert(author, postId, comment, null));
    }

    /** Replies to the comment stay: they are other people's words. */
    void delete(Caller caller, long id) {
        Target target = Target.comment(id);
        Avoided blocks = users.blocksOf(Reader.of(caller));
        posts.change(Optional.ofNullable(mapper.selectById(id)).orElseThrow(target::notFound).postId, post -> {
            CommentRow comment = mapper.selectById(id);
            // A delete that raced this one may have come first.
            if (comment != null) {
                // A post's author can still remove what someone they have blocked wrote on it.
                delete(caller, caller.id() == post.userId() ? Avoided.NONE : blocks, post, comment);
            }
        });
    }

    @Override
    public boolean eraseSome(long userId) {
        List<CommentRow> found = mapper.findBy(userId, FEW);
        found.forEach(row -> posts.changeEvenIfDeleted(
                row.postId,
                post -> Optional.ofNullable(mapper.selectById(row.id)).ifPresent(comment -> remove(post, comment))));
        return found.size() == FEW || mapper.deleteRequests(userId, MANY) == MANY;
    }

    private void delete(Caller caller, Avoided blocks, Post post, CommentRow comment) {
        Target target = Target.comment(comment.id);
        if (caller.id() != comment.userId && !isVisible(Reader.of(caller), blocks, post, comment)) {
            throw target.notFound();
        }
        boolean byOwner = caller.id() == comment.userId || caller.id() == post.userId();
        if (!byOwner && !caller.admin()) {
            throw new ApiException(ErrorCode.NOT_OWNER);
        }
        remove(post, comment);
        if (!byOwner) {
            reviews.decided(target, caller.id());
            log.add(caller.id(), ModeratorActed.Action.DELETE, target.text(), null, Set.of(comment.userId), post.id());
        }
    }

    private void remove(Post locked, CommentRow comment) {
        mapper.deleteById(comment.id);
        announce(locked, comment, comment.state == State.LIVE, false);
        reviews.deleted(Target.comment(comment.id), comment.toVersion());
    }

    void setState(Post locked, CommentRow comment, State state, @Nullable String reason) {
        boolean wasLive = comment.state == State.LIVE;
        comment.state = state;
        mapper.setState(comment.id, state, reason);
        announce(locked, comment, wasLive, state == State.LIVE);
    }

    /** Counts a comment that has become live or ceased to be, and raises the event. */
    private void announce(Post locked, CommentRow comment, boolean wasLive, boolean isLive) {
        if (wasLive != isLive) {
            long version = posts.countComments(locked, isLive ? 1 : -1);
            outbox.add(
                    CommentChanged.TYPE,
                    new CommentChanged(
                            comment.id,
                            comment.userId,
                            locked.id(),
                            locked.userId(),
                            comment.repliedToId,
                            version,
                            comment.createdAt,
                            isLive ? comment.content : null));
        }
    }

    /** A comment is seen only where its post is. */
    boolean isVisible(Reader reader, Avoided blocks, Post locked, CommentRow comment) {
        return posts.visibilityOf(locked).test(reader, blocks)
                && Visibility.isVisible(reader, comment, suspensions::contains, blocks);
    }

    private long screenAndInsert(Reader author, long postId, NewComment comment, @Nullable IdempotencyKey key) {
        Verdict verdict = screener.admit(Target.Kind.COMMENT, author.id(), Content.ofComment(comment.content()));
        // After the screening, which may be slow, so that a block that came meanwhile counts.
        Avoided blocks = users.blocksOf(author);
        return posts.withLock(postId, post -> {
            long id = insert(author, blocks, post, comment, verdict);
            if (key != null) {
                mapper.insertRequest(author.id(), key, id);
            }
            return id;
        });
    }

    private long insert(Reader author, Avoided blocks, Post post, NewComment comment, Verdict verdict) {
        posts.requireVisible(author, blocks, post);
        CommentRow row = new CommentRow();
        if (comment.parentId() != null) {
            CommentRow parent = mapper.selectById(comment.parentId());
            if (parent == null
                    || parent.postId != post.id()
                    || !Visibility.isVisible(author, parent, suspensions::contains, blocks)) {
                throw new ApiException(ErrorCode.PARENT_NOT_FOUND);
            }
            row.repliedToId = parent.userId;
        }
        row.postId = post.id();
        row.userId = author.id();
        row.parentId = comment.parentId();
        row.content = comment.content();
        row.state = verdict.state();
        row.reason = verdict.reason();
        row.createdAt = clock.millis();
        mapper.insert(row);
        announce(post, row, false, row.state == State.LIVE);
        if (row.state == State.HELD) {
            reviews.hold(Target.comment(row.id), post.id(), row.toVersion(), verdict);
        }
        return row.id;
    }
}
