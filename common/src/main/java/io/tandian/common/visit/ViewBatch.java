package io.tandian.common.visit;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import java.util.List;
import java.util.UUID;

/** Views that one gateway saw. A batch that is sent again keeps its id. */
public record ViewBatch(UUID id, List<View> views) {

    public static final EventType<ViewBatch> TYPE = new EventType<>(Topics.VIEWS, "ViewBatch", ViewBatch.class);

    /**
     * One view. Whatever its scope, it counts for the site too.
     *
     * @param visitor a user's id or a hash, and never an address
     */
    public record View(long time, Scope scope, String visitor) {}
}
