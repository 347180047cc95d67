package io.tandian.blog.post;

import io.tandian.blog.review.Reviewable;
import io.tandian.common.blog.Post;
import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
public class PostsUnderReview implements Reviewable.Source {

    private record Locked(Posts posts, Post post) implements Reviewable {

        @Override
        public long postId() {
            return post.id();
        }

        @Override
        public Version version() {
            return Version.of(post);
        }

        @Override
        public State state() {
            return post.state();
        }

        @Override
        public void setState(State state, @Nullable String reason) {
            posts.setState(post, state, reason);
        }
    }

    private final Posts posts;

    PostsUnderReview(Posts posts) {
        this.posts = posts;
    }

    @Override
    public Optional<Version> find(long id) {
        return posts.find(id).map(Version::of);
    }

    @Override
    public <T> T withLock(Reader reader, long id, Function<Reviewable, T> work) {
        return posts.withLock(id, post -> {
            posts.requireVisible(reader, Avoided.NONE, post);
            return work.apply(new Locked(posts, post));
        });
    }
}
