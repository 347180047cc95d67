package io.tandian.social.follow;

import io.tandian.common.social.Follow;
import io.tandian.common.social.Followees;
import io.tandian.common.social.Follower;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Each route is described where it is called, in feed-service's {@code SocialClient}. */
@RestController
@RequestMapping("/internal/users/{id}")
class FollowGraphController {

    private final FollowGraph graph;

    FollowGraphController(FollowGraph graph) {
        this.graph = graph;
    }

    @GetMapping("/follow-version")
    long version(@PathVariable long id) {
        return graph.version(id);
    }

    @GetMapping("/followees")
    Followees followees(@PathVariable long id) {
        return graph.followees(id);
    }

    @GetMapping("/follower-count")
    long followerCount(@PathVariable long id) {
        return graph.followerCount(id);
    }

    @GetMapping("/followers")
    List<Follower> followers(
            @PathVariable long id, @RequestParam long after, @RequestParam long upTo, @RequestParam int limit) {
        return graph.followers(id, after, upTo, limit);
    }

    @GetMapping("/follower-boundaries")
    List<Long> boundaries(@PathVariable long id, @RequestParam long after, @RequestParam int every) {
        return graph.boundaries(id, after, every);
    }

    @GetMapping("/latest-follows")
    List<Follow> latestFollows(@PathVariable long id, @RequestParam int limit) {
        return graph.latestFollows(id, limit);
    }
}
