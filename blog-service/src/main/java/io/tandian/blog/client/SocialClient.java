package io.tandian.blog.client;

import io.tandian.common.moderation.Words;
import io.tandian.common.social.Relations;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import java.util.Collection;
import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;

@FeignClient("social-service")
public interface SocialClient {

    /** The cards of the users who exist. */
    @PostMapping("/internal/user-cards")
    List<UserCard> cards(@RequestBody Collection<Long> ids);

    /** Also publishes whom the reader follows, so that the next page need not ask. */
    @PostMapping("/internal/users/{readerId}/relations")
    Relations relations(@PathVariable long readerId, @RequestBody Collection<Long> ids);

    /** All of them. It also publishes them, so that the next page need not ask. */
    @GetMapping("/internal/users/{id}/avoided")
    Avoided avoided(@PathVariable long id);

    @GetMapping("/internal/words/version")
    long wordsVersion();

    @GetMapping("/internal/words")
    Words words();
}
