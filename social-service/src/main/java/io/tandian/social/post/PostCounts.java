package io.tandian.social.post;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.BlogStateChanged;
import io.tandian.common.blog.PostSnapshot;
import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.common.visibility.State;
import io.tandian.platform.outbox.Outbox;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** A count trails a new or deleted post by the time that its event takes to arrive. */
@Service
public class PostCounts {

    private final AuthoredPostMapper mapper;
    private final Outbox outbox;

    PostCounts(AuthoredPostMapper mapper, Outbox outbox) {
        this.mapper = mapper;
        this.outbox = outbox;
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

    void stateChanged(BlogStateChanged event) {
        mapper.mergeState(event.authorId(), event.id(), event.state() == State.LIVE, event.stateVersion());
    }

    @Transactional
    void listed(PostSnapshot snapshot) {
        List<PostSnapshot.Entry> posts = snapshot.posts();
        if (!posts.isEmpty()) {
            mapper.merge(posts);
        }
        if (snapshot.last()) {
            mapper.completeSnapshot();
        } else {
            outbox.add(
                    PostSnapshotRequested.TYPE,
                    new PostSnapshotRequested(posts.get(posts.size() - 1).id()));
        }
    }
}
