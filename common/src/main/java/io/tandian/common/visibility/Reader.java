package io.tandian.common.visibility;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.Moderator;
import org.jspecify.annotations.Nullable;

/** The person for whom something is read. A guest has the id 0, which no user has. */
public record Reader(long id, boolean moderator) {

    public static final Reader GUEST = new Reader(0);

    /** An ordinary user. */
    public Reader(long id) {
        this(id, false);
    }

    public static Reader of(@Nullable Caller caller) {
        return caller == null ? GUEST : new Reader(caller.id(), caller.moderator());
    }

    public static Reader ofModerator(Moderator moderator) {
        return new Reader(moderator.id(), true);
    }

    /** Whether the reader is told the state of the owner's things, and the reason for it. */
    public boolean isOwnerOrModerator(long ownerId) {
        return moderator || id == ownerId;
    }

    /** A guest has no blocks, and they never limit a moderator. */
    public boolean heedsBlocks() {
        return !isGuest() && !moderator;
    }

    @JsonIgnore
    public boolean isGuest() {
        return id == GUEST.id;
    }
}
