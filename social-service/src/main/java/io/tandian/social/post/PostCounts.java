package io.tandian.social.post;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.BlogStateChanged;
import io.tandian.common.blog.PostSnapshot;
import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.common.visibility.State;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.userdata.Erasable;
import io.tandian.platform.userdata.ErasedUsers;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** A count trails a new or deleted post by the time that its event takes to arrive. */
@Service
public class PostCounts implements Erasable {

    private final AuthoredPostMapper mapper;
    private final ErasedUsers erased;
    private final Outbox outbox;

    PostCounts(AuthoredPostMapper mapper, ErasedUsers erased, Outbox outbox) {
        this.mapper = mapper;
        this.erased = erased;
        this.outbox = outbox;
    }

    /** Nothing until blog-service has listed the posts that are older than the subscription, since it would be too low. */
    public Optional<Long> of(long userId) {
        return mapper.count(userId);
    }

    public void published(BlogPublished event) {
        merge(List.of(new PostSnapshot.Entry(event.post().id(), event.authorId(), false)));
    }

    public void deleted(BlogDeleted event) {
        merge(List.of(new PostSnapshot.Entry(event.post().id(), event.authorId(), true)));
    }

    public void stateChanged(BlogStateChanged event) {
        if (!erased.contains(event.authorId())) {
            mapper.mergeState(event.authorId(), event.id(), event.state() == State.LIVE, event.stateVersion());
        }
    }

    @Transactional
    public void listed(PostSnapshot snapshot) {
        List<PostSnapshot.Entry> posts = snapshot.posts();
        merge(posts);
        if (snapshot.last()) {
            mapper.completeSnapshot();
        } else {
            outbox.add(
                    PostSnapshotRequested.TYPE,
                    new PostSnapshotRequested(posts.get(posts.size() - 1).id()));
        }
    }

    @Override
    public boolean eraseSome(long userId) {
        return mapper.deleteAll(userId, MANY) == MANY;
    }

    private void merge(List<PostSnapshot.Entry> posts) {
        Set<Long> gone = erased.among(
                posts.stream().map(PostSnapshot.Entry::authorId).distinct().toList());
        List<PostSnapshot.Entry> kept =
                posts.stream().filter(post -> !gone.contains(post.authorId())).toList();
        if (!kept.isEmpty()) {
            mapper.merge(kept);
        }
    }
}
