package io.tandian.stats.daily;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Caller;
import io.tandian.platform.load.Concurrency;
import io.tandian.stats.range.DateRange;
import java.util.List;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Statistics")
class DailyController {

    private final DailyReports reports;

    DailyController(DailyReports reports) {
        this.reports = reports;
    }

    @Operation(summary = "Users and what they did, by day", description = "For admins. At most 366 days.")
    @GetMapping("/stats/daily")
    @Concurrency(2)
    Result<List<DailyFigures>> daily(@AdminOnly Caller admin, @ParameterObject DateRange range) {
        return Result.ok(reports.report(range));
    }
}
