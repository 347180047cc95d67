package io.tandian.social.avoidance;

import io.tandian.common.visibility.Avoided;
import java.util.Set;

/** How a reader stands to one other user. */
public record Stance(boolean blocking, boolean muting, boolean blockedBy) {

    public static final Stance NONE = new Stance(false, false, false);

    /** What counts for the other's profile. A blocker still sees it, so that they can undo the block. */
    public Avoided forProfileOf(long otherId) {
        return blockedBy && !blocking ? Avoided.ofBlocks(Set.of(otherId)) : Avoided.NONE;
    }
}
