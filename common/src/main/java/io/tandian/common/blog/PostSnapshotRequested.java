package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;

/**
 * Asks blog-service for a {@link PostSnapshot}. A service that keeps a copy of the posts sends it to learn of those that
 * are older than its subscription. It is safe to send at any time.
 */
public record PostSnapshotRequested() {

    public static final EventType<PostSnapshotRequested> TYPE =
            new EventType<>(Topics.SOCIAL, "PostSnapshotRequested", PostSnapshotRequested.class);
}
