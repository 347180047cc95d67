package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;

/** A post was deleted. */
public record BlogDeleted(long authorId, Position post) {

    public static final EventType<BlogDeleted> TYPE = new EventType<>(Topics.BLOG, "BlogDeleted", BlogDeleted.class);
}
