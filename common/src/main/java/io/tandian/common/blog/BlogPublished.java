package io.tandian.common.blog;

import io.tandian.common.event.EventType;

/** A post was committed. */
public record BlogPublished(long authorId, Position post) {

    public static final EventType<BlogPublished> TYPE =
            new EventType<>("tandian-blog-events", "BlogPublished", BlogPublished.class);
}
