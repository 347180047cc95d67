package io.tandian.blog.comment;

import io.tandian.blog.client.UserCards;
import io.tandian.blog.post.Posts;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.Post;
import io.tandian.common.identity.Caller;
import io.tandian.common.social.UserCard;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import org.springframework.stereotype.Service;

@Service
class Comments {

    private final CommentMapper mapper;
    private final Posts posts;
    private final UserCards users;
    private final Clock clock;

    Comments(CommentMapper mapper, Posts posts, UserCards users, Clock clock) {
        this.mapper = mapper;
        this.posts = posts;
        this.users = users;
        this.clock = clock;
    }

    long add(long userId, long postId, NewComment comment) {
        return posts.withLock(postId, post -> insert(userId, post, comment));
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

    CursorPage<CommentView> page(long postId, CursorQuery query) {
        posts.requireExists(postId);
        return query.page(mapper.findAfter(postId, query.keyOr(0), query.rowsToFetch()), row -> row.id, this::view);
    }

    private long insert(long userId, Post post, NewComment comment) {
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

    private List<CommentView> view(List<CommentRow> rows) {
        Function<Long, UserCard> cards =
                users.of(rows.stream().map(row -> row.userId).toList());
        return rows.stream().map(row -> view(row, cards.apply(row.userId))).toList();
    }

    private CommentView view(CommentRow row, UserCard user) {
        return new CommentView(
                row.id,
                row.postId,
                row.userId,
                user.nickName(),
                user.icon(),
                row.parentId,
                row.content,
                ApiTime.of(row.createdAt, clock));
    }
}
