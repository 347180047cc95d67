package io.tandian.common.social;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;

/**
 * Whether one user now blocks or mutes another.
 *
 * @param revision rises with each of these that the first user causes
 */
public record AvoidanceChanged(long userId, long otherId, boolean blocking, boolean muting, long revision) {

    public static final EventType<AvoidanceChanged> TYPE =
            new EventType<>(Topics.SOCIAL, "AvoidanceChanged", AvoidanceChanged.class);
}
