package io.tandian.common.visibility;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.tandian.common.identity.Caller;
import org.jspecify.annotations.Nullable;

/** The person for whom something is read. A guest has the id 0, which no user has. */
public record Reader(long id) {

    public static final Reader GUEST = new Reader(0);

    public static Reader of(@Nullable Caller caller) {
        return caller == null ? GUEST : new Reader(caller.id());
    }

    @JsonIgnore
    public boolean isGuest() {
        return id == GUEST.id;
    }
}
