package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import java.util.List;

/**
 * The users who began and ceased to like one post, in one transaction.
 *
 * @param version rises with each change to the post's likes or comments
 */
public record LikesChanged(PostTitle post, long version, long time, List<Long> added, List<Long> removed) {

    public static final EventType<LikesChanged> TYPE = new EventType<>(Topics.BLOG, "LikesChanged", LikesChanged.class);

    /** The same for a post that many like. A consumer gives these a group of their own, so that they hold up no others. */
    public static final EventType<LikesChanged> POPULAR =
            new EventType<>(Topics.BLOG, "PopularLikesChanged", LikesChanged.class);
}
