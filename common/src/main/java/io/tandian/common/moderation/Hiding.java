package io.tandian.common.moderation;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.Moderator;
import io.tandian.common.visibility.State;
import org.jspecify.annotations.Nullable;

/**
 * A decision to hide something, or to show it.
 *
 * @param version the version that was judged, if the decision is for that one alone
 */
public record Hiding(
        Moderator by,
        boolean hidden,
        @Nullable String reason,
        @Nullable Long version) {

    /** Refuses a decision about an earlier version, and one by the checker about what no longer waits for it. */
    public void requireApplicable(long currentVersion, State state) {
        if ((version != null && version != currentVersion) || (by.equals(Moderator.CHECKER) && state != State.HELD)) {
            throw new ApiException(ErrorCode.VERSION_CHANGED, currentVersion);
        }
    }

    public State state() {
        return hidden ? State.HIDDEN : State.LIVE;
    }

    /** The reason that goes with {@link #state}. */
    public @Nullable String reasonShown() {
        return hidden ? reason : null;
    }
}
