package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import java.util.List;

/**
 * One batch of a list of all posts by rising id, deleted ones too.
 *
 * @param last whether the list ends here
 */
public record PostSnapshot(List<Entry> posts, boolean last) {

    public static final EventType<PostSnapshot> TYPE = new EventType<>(Topics.BLOG, "PostSnapshot", PostSnapshot.class);

    public record Entry(long id, long authorId, boolean deleted) {}
}
