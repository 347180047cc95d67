package io.tandian.platform.userdata;

import io.tandian.common.api.CursorPage;
import io.tandian.platform.load.Concurrency;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Serves a service's {@link ExportQueries} to stats-service, which assembles the export. */
@RestController
public class ExportRoute {

    private final ExportQueries queries;

    ExportRoute(ExportQueries queries) {
        this.queries = queries;
    }

    @GetMapping("/internal/users/{id}/export/{section}")
    @Concurrency(4)
    CursorPage<Map<String, Object>> page(
            @PathVariable long id, @PathVariable String section, @RequestParam long cursor) {
        return queries.page(section, id, cursor);
    }
}
