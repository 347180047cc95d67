package io.tandian.blog.post;

import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.common.blog.ShopPost;
import io.tandian.common.blog.ShopPostSnapshot;
import io.tandian.platform.event.EventSender;
import io.tandian.platform.outbox.Outbox;
import java.util.List;
import org.springframework.stereotype.Service;

/** Tells geo-service, which keeps the shops' ratings and counts, of the posts about shops. */
@Service
public class ShopPosts {

    private static final int BATCH = 1_000;

    private final ShopPostMapper mapper;
    private final Outbox outbox;
    private final EventSender events;

    ShopPosts(ShopPostMapper mapper, Outbox outbox, EventSender events) {
        this.mapper = mapper;
        this.outbox = outbox;
        this.events = events;
    }

    /** Call it in the transaction that has changed a post in a way that may matter to a shop. */
    void changed(long postId) {
        outbox.add(ShopPost.CHANGED, mapper.find(postId));
    }

    /** It needs no outbox: if it fails, the broker delivers the request again. */
    public void sendSnapshot(PostSnapshotRequested request) {
        List<ShopPost> batch = mapper.findAfter(request.afterId(), BATCH);
        long lastId = batch.isEmpty()
                ? request.afterId()
                : batch.get(batch.size() - 1).id();
        events.send(
                ShopPostSnapshot.TYPE,
                new ShopPostSnapshot(
                        batch, mapper.findSuspendedAuthors(request.afterId(), lastId), batch.size() < BATCH));
    }
}
