package io.tandian.blog.comment;

import io.tandian.blog.idempotency.IdempotencyKey;
import io.tandian.blog.post.Posts;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.Post;
import io.tandian.common.identity.Caller;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Adds and deletes comments. */
@Service
class Comments {

    private final CommentMapper mapper;
    private final Posts posts;
    private final Clock clock;

    Comments(CommentMapper mapper, Posts posts, Clock clock) {
        this.mapper = mapper;
        this.posts = posts;
        this.clock = clock;
    }

    long add(long userId, long postId, NewComment comment, @Nullable String idempotencyKey) {
        return IdempotencyKey.of(idempotencyKey, comment.hash(postId))
                .map(key -> key.createOnce(
                        () -> mapper.findByIdempotencyKey(userId, key.hash()),
                        () -> addWithKey(userId, postId, comment, key)))
                .orElseGet(() -> posts.withLock(postId, post -> insert(userId, post, comment)));
    }

    /** Replies to the comment stay: they are other people's words. */
    void delete(Caller caller, long id) {
        CommentRow comment = mapper.selectById(id);
        if (comment == null) {
            throw new ApiException(ErrorCode.COMMENT_NOT_FOUND, id);
        }
        posts.change(comment.postId, post -> {
            if (caller.id() != comment.userId && caller.id() != post.userId() && !caller.admin()) {
                throw new ApiException(ErrorCode.NOT_OWNER);
            }
            // A delete that raced this one may have come first.
            posts.countComments(post, -mapper.deleteById(id));
        });
    }

    private long addWithKey(long userId, long postId, NewComment comment, IdempotencyKey key) {
        return posts.withLock(postId, post -> {
            long id = insert(userId, post, comment);
            mapper.insertRequest(userId, key, id);
            return id;
        });
    }

    private long insert(long userId, Post post, NewComment comment) {
        if (Visibility.of(new Reader(userId), post) != Visibility.VISIBLE) {
            throw Posts.notFound(post.id());
        }
        if (comment.parentId() != null) {
            CommentRow parent = mapper.selectById(comment.parentId());
            if (parent == null || parent.postId != post.id()) {
                throw new ApiException(ErrorCode.PARENT_NOT_FOUND);
            }
        }
        CommentRow row = new CommentRow();
        row.postId = post.id();
        row.userId = userId;
        row.parentId = comment.parentId();
        row.content = comment.content();
        row.createdAt = clock.millis();
        mapper.insert(row);
        posts.countComments(post, 1);
        return row.id;
    }
}
