package io.tandian.stats.client;

import io.tandian.common.visit.DayCount;
import io.tandian.common.visit.Days;
import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

@FeignClient("social-service")
public interface SocialClient {

    @PostMapping("/internal/new-users")
    List<DayCount> newUsers(@RequestBody Days days);
}
