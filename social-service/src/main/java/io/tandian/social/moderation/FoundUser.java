package io.tandian.social.moderation;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** A user as moderators see them. */
record FoundUser(
        long id,
        String nickName,
        String icon,
        @Schema(description = "Whole only for an admin") String phone,
        LocalDateTime createTime,
        boolean admin,
        boolean moderator,
        boolean banned,
        @Nullable String banReason,

        @Schema(description = "Absent for a ban that is for good") @Nullable
        LocalDateTime bannedUntil,

        @Schema(description = "Whether the user has asked for deletion")
        boolean leaving) {

    @Override
    public String toString() {
        return "FoundUser[id=" + id + "]";
    }
}
