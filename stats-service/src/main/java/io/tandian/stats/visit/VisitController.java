package io.tandian.stats.visit;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Statistics")
class VisitController {

    private final VisitReports reports;

    VisitController(VisitReports reports) {
        this.reports = reports;
    }

    @Operation(
            summary = "Visitors and views, by day",
            description = "For admins, and for an author on their post. At most 366 days.")
    @GetMapping("/stats/uv")
    Result<VisitReport> visits(Caller caller, @ParameterObject VisitQuery query) {
        return Result.ok(reports.report(caller, query));
    }
}
