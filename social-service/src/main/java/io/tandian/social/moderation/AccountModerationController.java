package io.tandian.social.moderation;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.Result;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Banning;
import io.tandian.common.moderation.Hiding;
import io.tandian.platform.load.Concurrency;
import io.tandian.social.account.Accounts;
import io.tandian.social.profile.ProfileTexts;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Moderation")
class AccountModerationController {

    private static final String MASKED = "With true, an admin too gets the phone masked, and no look at it is logged";

    private final Sanctions sanctions;
    private final UserSearch search;
    private final Accounts accounts;
    private final ProfileTexts texts;

    AccountModerationController(Sanctions sanctions, UserSearch search, Accounts accounts, ProfileTexts texts) {
        this.sanctions = sanctions;
        this.search = search;
        this.accounts = accounts;
        this.texts = texts;
    }

    @Operation(summary = "Users by id, whole phone or part of a name, newest first")
    @GetMapping("/admin/users")
    @Concurrency(2)
    Result<CursorPage<FoundUser>> users(
            Moderator moderator,
            @RequestParam(defaultValue = "") String q,
            @Parameter(description = MASKED) @RequestParam(defaultValue = "false") boolean masked,
            @ParameterObject CursorQuery query) {
        return Result.ok(search.search(moderator, q, masked, query));
    }

    @Operation(summary = "A user, with their role and ban")
    @GetMapping("/admin/users/{id}")
    Result<FoundUser> foundUser(
            Moderator moderator,
            @PathVariable long id,
            @Parameter(description = MASKED) @RequestParam(defaultValue = "false") boolean masked) {
        return Result.ok(search.one(moderator, id, masked));
    }

    @Operation(summary = "End all of a user's logins")
    @DeleteMapping("/admin/users/{id}/sessions")
    Result<Void> endSessions(Moderator moderator, @PathVariable long id) {
        sanctions.endLogins(moderator, id);
        return Result.ok();
    }

    @Operation(summary = "Name a moderator, or remove one", description = "For admins.")
    @PutMapping("/admin/moderators/{userId}/{moderator}")
    Result<Void> setModerator(@AdminOnly Moderator admin, @PathVariable long userId, @PathVariable boolean moderator) {
        sanctions.setModerator(admin, userId, moderator);
        return Result.ok();
    }

    @GetMapping("/internal/users/{id}/moderation")
    AccountChanged account(@PathVariable long id) {
        return texts.describe(id);
    }

    @PostMapping("/internal/users/{id}/require-subject")
    void requireSubject(@PathVariable long id, @RequestBody Moderator moderator) {
        accounts.get(id).requireSubjectTo(moderator);
    }

    @PutMapping("/internal/users/{id}/hidden")
    AccountChanged setHidden(@PathVariable long id, @RequestBody Hiding hiding) {
        return texts.setHidden(id, hiding);
    }

    @PutMapping("/internal/users/{id}/banned")
    AccountChanged setBanned(@PathVariable long id, @RequestBody Banning banning) {
        return sanctions.setBanned(id, banning);
    }
}
