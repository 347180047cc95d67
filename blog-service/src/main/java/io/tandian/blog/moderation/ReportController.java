package io.tandian.blog.moderation;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.visibility.Reader;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Moderation")
class ReportController {

    private final Reports reports;

    ReportController(Reports reports) {
        this.reports = reports;
    }

    @Operation(
            summary = "Report a post, a comment or a profile",
            description = "Safe to repeat. Its author is not told who reported.")
    @PostMapping("/reports")
    Result<Long> report(Caller caller, @RequestBody NewReport report) {
        return Result.ok(reports.add(Reader.of(caller), report));
    }
}
