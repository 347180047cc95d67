package io.tandian.stats.range;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.TypedDate;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

public record DateRange(
        @Schema(description = "The first day, by default today", format = "date") @Nullable
        String from,

        @Schema(description = "The last day, by default today", format = "date") @Nullable
        String to) {

    private static final int MAX_DAYS = 366;
    private static final LocalDate LATEST = LocalDate.of(9_999, 12, 31);

    public List<LocalDate> days(LocalDate today) {
        LocalDate first = StringUtils.hasText(from) ? TypedDate.parse("from", from, LocalDate.EPOCH, LATEST) : today;
        LocalDate last = StringUtils.hasText(to) ? TypedDate.parse("to", to, LocalDate.EPOCH, LATEST) : today;
        if (first.isAfter(last)) {
            throw new ApiException(ErrorCode.RANGE_REVERSED, "from", "to");
        }
        if (ChronoUnit.DAYS.between(first, last) >= MAX_DAYS) {
            throw new ApiException(ErrorCode.RANGE_TOO_LONG, MAX_DAYS);
        }
        return first.datesUntil(last.plusDays(1)).toList();
    }
}
