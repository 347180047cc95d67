package io.tandian.stats.visit;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.Result;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Caller;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visit.Scope;
import io.tandian.platform.load.Concurrency;
import io.tandian.stats.range.DateRange;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Statistics")
class VisitController {

    private final VisitReports reports;
    private final TopLists top;

    VisitController(VisitReports reports, TopLists top) {
        this.reports = reports;
        this.top = top;
    }

    @Operation(
            summary = "Visitors and views, by day",
            description = "For admins, and for an author on their post. At most 366 days.")
    @GetMapping("/stats/uv")
    Result<VisitReport> visits(
            Caller caller,
            @Parameter(description = "site, shop:{id} or blog:{id}") @RequestParam(defaultValue = "site") String scope,
            @ParameterObject DateRange range) {
        return Result.ok(reports.report(caller, StringUtils.hasText(scope) ? Scope.parse(scope) : Scope.SITE, range));
    }

    @Operation(summary = "The posts or the shops with the most views", description = "For admins. At most 366 days.")
    @GetMapping("/stats/top")
    @Concurrency(2)
    Result<List<TopItem>> top(
            @AdminOnly Caller admin,
            @Parameter(schema = @Schema(allowableValues = {"blog", "shop"})) @RequestParam String kind,
            @ParameterObject DateRange range,
            @RequestParam(required = false) @Nullable Integer size) {
        return Result.ok(top.of(Reader.of(admin), kind, range, PageQuery.limitOf(size)));
    }
}
