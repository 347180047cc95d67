package io.tandian.blog.client;

import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Banning;
import io.tandian.common.moderation.Hiding;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;

/** What moderation asks of social-service. {@link Accounts} passes its refusals on. */
@FeignClient(name = "social-service", contextId = "accounts")
interface AccountClient {

    @GetMapping("/internal/users/{id}/moderation")
    AccountChanged describe(@PathVariable long id);

    @PostMapping("/internal/users/{id}/require-subject")
    void requireSubject(@PathVariable long id, @RequestBody Moderator moderator);

    @PutMapping("/internal/users/{id}/hidden")
    AccountChanged setHidden(@PathVariable long id, @RequestBody Hiding hiding);

    @PutMapping("/internal/users/{id}/banned")
    AccountChanged setBanned(@PathVariable long id, @RequestBody Banning banning);
}
