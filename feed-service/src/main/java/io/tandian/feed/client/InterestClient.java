package io.tandian.feed.client;

import io.tandian.common.social.Follow;
import io.tandian.common.social.Interests;
import io.tandian.common.visibility.Avoided;
import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** What ranking needs of social-service. */
@FeignClient(name = "social-service", contextId = "interests")
public interface InterestClient {

    @GetMapping("/internal/users/{id}/interests")
    Interests interests(@PathVariable long id);

    @GetMapping("/internal/users/{id}/avoided")
    Avoided avoided(@PathVariable long id);

    @GetMapping("/internal/users/{id}/latest-follows")
    List<Follow> latestFollows(@PathVariable long id, @RequestParam int limit);
}
