package io.tandian.stats.visit;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import java.util.List;

/** {@code pv} is exact. {@code uv} is an estimate, and counts a visitor once however many days they came. */
record VisitReport(long uv, long pv, List<Day> days) {

    @Schema(name = "VisitDay")
    record Day(LocalDate date, long uv, long pv) {}
}
