package io.tandian.blog.post;

import io.tandian.common.blog.PostSnapshot;
import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.platform.event.EventSender;
import java.util.List;
import org.springframework.stereotype.Service;

/** Lists every post for the services that keep a copy of them. */
@Service
public class PostSnapshots {

    private static final int BATCH = 1_000;

    private final PostMapper mapper;
    private final EventSender events;

    PostSnapshots(PostMapper mapper, EventSender events) {
        this.mapper = mapper;
        this.events = events;
    }

    /** It needs no outbox: if it fails, the broker delivers the request again. */
    public void send(PostSnapshotRequested request) {
        List<PostSnapshot.Entry> batch = mapper.findSnapshotAfter(request.afterId(), BATCH);
        events.send(PostSnapshot.TYPE, new PostSnapshot(batch, batch.size() < BATCH));
    }
}
