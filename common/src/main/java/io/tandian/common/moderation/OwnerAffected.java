package io.tandian.common.moderation;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import org.jspecify.annotations.Nullable;

/**
 * A moderator decided something about a user's account, post, comment or photo.
 *
 * @param postId the post that it is, or is on
 */
public record OwnerAffected(long ownerId, @Nullable Long postId, ModeratorActed decision) {

    public static final EventType<OwnerAffected> TYPE =
            new EventType<>(Topics.BLOG, "OwnerAffected", OwnerAffected.class);
}
