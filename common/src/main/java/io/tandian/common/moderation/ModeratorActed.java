package io.tandian.common.moderation;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import io.tandian.common.identity.Moderator;
import io.tandian.common.visibility.State;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One entry for the log, which blog-service keeps.
 *
 * @param id tells a repeated delivery from a repeated action
 * @param target a {@link Target}, an image's path or {@code words}
 */
public record ModeratorActed(
        UUID id,
        long time,
        long moderatorId,
        Action action,
        String target,
        @Nullable String reason) {

    public static final EventType<ModeratorActed> TYPE =
            new EventType<>(Topics.SOCIAL, "ModeratorActed", ModeratorActed.class);

    /** The log stores these by name. */
    public enum Action {
        @JsonProperty("hide")
        HIDE,
        @JsonProperty("restore")
        RESTORE,
        @JsonProperty("approve")
        APPROVE,
        @JsonProperty("keep")
        KEEP,
        @JsonProperty("delete")
        DELETE,
        @JsonProperty("ban")
        BAN,
        @JsonProperty("unban")
        UNBAN,
        @JsonProperty("feature")
        FEATURE,
        @JsonProperty("unfeature")
        UNFEATURE,
        @JsonProperty("end-sessions")
        END_SESSIONS,
        @JsonProperty("delete-image")
        DELETE_IMAGE,
        @JsonProperty("add-moderator")
        ADD_MODERATOR,
        @JsonProperty("remove-moderator")
        REMOVE_MODERATOR,
        @JsonProperty("set-words")
        SET_WORDS,
        @JsonProperty("view-phone")
        VIEW_PHONE;

        /** What it means to hide, or not to hide, something that is in the given state. */
        public static Action ofHiding(State before, boolean hidden) {
            return hidden
                    ? HIDE
                    : switch (before) {
                        case LIVE -> KEEP;
                        case HELD -> APPROVE;
                        case HIDDEN -> RESTORE;
                    };
        }
    }

    /** Whether the target's owner is told. Keeping would tell of a report, and the checker's approval is routine. */
    public boolean concernsOwner() {
        return switch (action) {
            case HIDE, RESTORE, DELETE, DELETE_IMAGE, BAN, UNBAN -> true;
            case APPROVE -> moderatorId != Moderator.CHECKER.id();
            default -> false;
        };
    }

    public static ModeratorActed now(
            Clock clock, long moderatorId, Action action, String target, @Nullable String reason) {
        return new ModeratorActed(UUID.randomUUID(), clock.millis(), moderatorId, action, target, reason);
    }
}
