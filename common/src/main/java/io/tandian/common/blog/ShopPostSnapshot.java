package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import java.util.List;

/**
 * One batch of a list of all posts about shops, by rising id. It is asked for and passed on like a {@link PostSnapshot}.
 *
 * @param suspended those of their authors who are suspended
 * @param last whether the list ends here
 */
public record ShopPostSnapshot(List<ShopPost> posts, List<Suspension> suspended, boolean last) {

    public static final EventType<ShopPostSnapshot> TYPE =
            new EventType<>(Topics.BLOG, "ShopPostSnapshot", ShopPostSnapshot.class);

    public static final EventType<PostSnapshotRequested> REQUESTED =
            new EventType<>(Topics.SOCIAL, "ShopPostSnapshotRequested", PostSnapshotRequested.class);

    /** A suspended user, as of a revision of their account. */
    public record Suspension(long userId, long revision) {}
}
