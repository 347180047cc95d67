package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import org.jspecify.annotations.Nullable;

/**
 * A comment was written, deleted, hidden or shown.
 *
 * @param repliedToId the author of the comment that it answers
 * @param version rises with each change to the post's likes or comments
 * @param time when it was written
 * @param liveText null unless it is live now
 */
public record CommentChanged(
        long id,
        long authorId,
        long postId,
        long postAuthorId,
        @Nullable Long repliedToId,
        long version,
        long time,
        @Nullable String liveText) {

    public static final EventType<CommentChanged> TYPE =
            new EventType<>(Topics.BLOG, "CommentChanged", CommentChanged.class);
}
