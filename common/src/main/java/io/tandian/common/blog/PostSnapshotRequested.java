package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;

/**
 * Asks blog-service for the next {@link PostSnapshot}. A service that keeps a copy of the posts sends it to learn of those
 * that are older than its subscription. It asks for a batch only when it has stored the one before, so the last batch
 * proves that none is missing. It is safe to send at any time.
 *
 * @param afterId the last id of the previous batch, or 0 for the first
 */
public record PostSnapshotRequested(long afterId) {

    public static final EventType<PostSnapshotRequested> TYPE =
            new EventType<>(Topics.SOCIAL, "PostSnapshotRequested", PostSnapshotRequested.class);
}
