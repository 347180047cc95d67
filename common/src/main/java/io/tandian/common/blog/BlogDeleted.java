package io.tandian.common.blog;

import io.tandian.common.event.EventType;

/** A post was deleted. */
public record BlogDeleted(long authorId, Position post) {

    public static final EventType<BlogDeleted> TYPE =
            new EventType<>(BlogPublished.TYPE.topic(), "BlogDeleted", BlogDeleted.class);
}
