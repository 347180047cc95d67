package io.tandian.social.post;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.PostSnapshot;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** A count trails a new or deleted post by the time that its event takes to arrive. */
@Service
public class PostCounts {

    private final AuthoredPostMapper mapper;

    PostCounts(AuthoredPostMapper mapper) {
        this.mapper = mapper;
    }

    /** Nothing until blog-service has listed the posts that are older than the subscription, since it would be too low. */
    public Optional<Long> of(long userId) {
        return mapper.count(userId);
    }

    void published(BlogPublished event) {
        mapper.merge(List.of(new PostSnapshot.Entry(event.post().id(), event.authorId(), false)));
    }

    void deleted(BlogDeleted event) {
        mapper.merge(List.of(new PostSnapshot.Entry(event.post().id(), event.authorId(), true)));
    }

    void listed(PostSnapshot snapshot) {
        if (!snapshot.posts().isEmpty()) {
            mapper.merge(snapshot.posts());
        }
        if (snapshot.last()) {
            mapper.completeSnapshot();
        }
    }
}
