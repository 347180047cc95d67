package io.tandian.feed.client;

import io.tandian.common.social.Followees;
import io.tandian.common.social.Follower;
import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

@FeignClient("social-service")
public interface SocialClient {

    @GetMapping("/internal/users/{id}/follow-version")
    long followVersion(@PathVariable long id);

    @GetMapping("/internal/users/{id}/followees")
    Followees followees(@PathVariable long id);

    @GetMapping("/internal/users/{id}/follower-count")
    long followerCount(@PathVariable long id);

    /** The first followers whose keys are above {@code after} and at most {@code upTo}, by key. */
    @GetMapping("/internal/users/{id}/followers")
    List<Follower> followers(
            @PathVariable long id, @RequestParam long after, @RequestParam long upTo, @RequestParam int limit);

    /** The next few keys that each end a run of {@code every} followers; none if fewer than that are left. */
    @GetMapping("/internal/users/{id}/follower-boundaries")
    List<Long> followerBoundaries(@PathVariable long id, @RequestParam long after, @RequestParam int every);
}
