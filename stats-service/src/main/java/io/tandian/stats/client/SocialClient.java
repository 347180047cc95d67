package io.tandian.stats.client;

import io.tandian.common.api.CursorPage;
import io.tandian.common.visit.DayCount;
import io.tandian.common.visit.Days;
import java.util.List;
import java.util.Map;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

@FeignClient("social-service")
public interface SocialClient {

    @PostMapping("/internal/new-users")
    List<DayCount> newUsers(@RequestBody Days days);

    @GetMapping("/internal/users/{id}/export/{section}")
    CursorPage<Map<String, Object>> export(
            @PathVariable long id, @PathVariable String section, @RequestParam long cursor);

    /** Fails if a guest may not see the user. */
    @GetMapping("/user/{id}")
    void requireVisible(@PathVariable long id);
}
