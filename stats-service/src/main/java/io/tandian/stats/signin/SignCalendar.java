package io.tandian.stats.signin;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** {@code days} and {@code total} are of the month that was asked for, and the rest is as of today. */
record SignCalendar(
        List<Integer> days,
        int total,
        boolean signedToday,

        @Schema(description = "It stays alive until today ends")
        int streak,

        int longest,
        int makeupsLeft) {}
