package io.tandian.common.visibility;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Where something that a user wrote stands with the moderators. */
public enum State {
    @JsonProperty("live")
    LIVE,

    /** It waits for a moderator, or for the operator's checker. */
    @JsonProperty("held")
    HELD,

    /** Only a moderator undoes this. */
    @JsonProperty("hidden")
    HIDDEN
}
