package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;

/** A post was edited. */
public record BlogEdited(PostTitle post) {

    public static final EventType<BlogEdited> TYPE = new EventType<>(Topics.BLOG, "BlogEdited", BlogEdited.class);
}
