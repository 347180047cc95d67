package io.tandian.stats.daily;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

record DailyFigures(
        LocalDate date,
        long newUsers,

        @Schema(description = "Logged-in users who made a request. Absent for days before they were first counted")
        @Nullable
        Long activeUsers,

        long posts,
        long comments,
        long likes,
        long signIns,

        @Schema(description = "The share of the day's new users who were active on the next day, if that is known")
        @Nullable
        Double day1,

        @Schema(description = "The same for the seventh day after it") @Nullable
        Double day7) {}
