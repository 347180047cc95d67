package io.tandian.blog.comment;

import io.tandian.blog.post.Posts;
import io.tandian.blog.review.Reviewable;
import io.tandian.common.blog.Post;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
public class CommentsUnderReview implements Reviewable.Source {

    private final CommentMapper mapper;
    private final Comments comments;
    private final Posts posts;

    CommentsUnderReview(CommentMapper mapper, Comments comments, Posts posts) {
        this.mapper = mapper;
        this.comments = comments;
        this.posts = posts;
    }

    @Override
    public Optional<Version> find(long id) {
        return findRow(id).map(CommentRow::toVersion);
    }

    @Override
    public <T> T withLock(Reader reader, long id, Function<Reviewable, T> work) {
        Target target = Target.comment(id);
        return posts.withLock(findRow(id).orElseThrow(target::notFound).postId, post -> {
            CommentRow comment = mapper.selectById(id);
            if (comment == null || !comments.isVisible(reader, Avoided.NONE, post, comment)) {
                throw target.notFound();
            }
            return work.apply(new Locked(post, comment));
        });
    }

    private Optional<CommentRow> findRow(long id) {
        return Optional.ofNullable(mapper.selectById(id))
                .filter(row -> posts.find(row.postId).isPresent());
    }

    private final class Locked implements Reviewable {

        private final Post post;
        private final CommentRow comment;

        Locked(Post post, CommentRow comment) {
            this.post = post;
            this.comment = comment;
        }

        @Override
        public long postId() {
            return post.id();
        }

        @Override
        public Version version() {
            return comment.toVersion();
        }

        @Override
        public State state() {
            return comment.state;
        }

        @Override
        public void setState(State state, @Nullable String reason) {
            comments.setState(post, comment, state, reason);
        }
    }
}
