package io.tandian.social.profile;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.visibility.State;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** {@code followee} is how many users this one follows. */
record UserInfo(
        long userId,
        @Nullable String city,
        @Nullable String introduce,

        @Schema(description = "false for male, true for female") @Nullable
        Boolean gender,

        @Schema(description = "Absent for others if hideBirthday is set") @Nullable
        LocalDate birthday,

        @Schema(description = "Only in my own profile") @Nullable
        Boolean hideBirthday,

        @Schema(description = "Only in my own profile") @Nullable
        Boolean personalized,

        long fans,
        long followee,

        @Schema(description = "How many live posts the user has. It trails a change by a moment") @Nullable
        Long posts,

        @Schema(description = "Of the newest text. Only for the user and moderators") @Nullable
        State state,

        @Schema(description = "Why it is held or hidden") @Nullable
        String reason,

        @Schema(description = "That text, while others see the earlier one or none") @Nullable
        ProfileText withheld,

        @Schema(description = "Of the newest text") @Nullable
        Long version,

        @Schema(description = "Whether I have blocked this user")
        boolean blocking,

        @Schema(description = "Whether I have muted this user")
        boolean muting) {}
