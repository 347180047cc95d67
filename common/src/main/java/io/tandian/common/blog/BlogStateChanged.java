package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import io.tandian.common.visibility.State;

/**
 * A post was held, hidden or made live.
 *
 * @param stateVersion rises with each such change to the post
 */
public record BlogStateChanged(long id, long authorId, State state, long stateVersion) {

    public static final EventType<BlogStateChanged> TYPE =
            new EventType<>(Topics.BLOG, "BlogStateChanged", BlogStateChanged.class);
}
