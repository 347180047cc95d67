package io.tandian.social.profile;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.social.Interests;
import io.tandian.common.visibility.Reader;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Users")
class ProfileController {

    private final Profiles profiles;
    private final Personalization personalization;

    ProfileController(Profiles profiles, Personalization personalization) {
        this.profiles = profiles;
        this.personalization = personalization;
    }

    @Operation(summary = "A user's profile and counts")
    @GetMapping("/user/info/{id}")
    Result<UserInfo> info(Caller caller, @PathVariable long id) {
        return Result.ok(profiles.info(Reader.of(caller), id));
    }

    @Operation(summary = "Change my profile", description = "Absent fields stay as they are.")
    @PutMapping("/user/me")
    Result<Void> changeProfile(Caller caller, @RequestBody ProfileChange change) {
        profiles.change(caller, change);
        return Result.ok();
    }

    @GetMapping("/internal/users/{id}/interests")
    Interests interests(@PathVariable long id) {
        return personalization.interestsOf(id);
    }
}
