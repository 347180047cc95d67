package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;

/** A post was committed. */
public record BlogPublished(long authorId, Position post) {

    public static final EventType<BlogPublished> TYPE =
            new EventType<>(Topics.BLOG, "BlogPublished", BlogPublished.class);
}
