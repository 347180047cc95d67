package io.tandian.social.profile;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** {@code followee} is how many users this one follows. */
record UserInfo(
        long userId,
        @Nullable String city,
        @Nullable String introduce,

        @Schema(description = "false for male, true for female") @Nullable
        Boolean gender,

        @Nullable LocalDate birthday,
        long fans,
        long followee) {}
