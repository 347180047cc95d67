package io.tandian.social.account;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visit.DayCount;
import io.tandian.common.visit.Days;
import io.tandian.platform.load.Concurrency;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Users")
class AccountController {

    private final Accounts accounts;

    AccountController(Accounts accounts) {
        this.accounts = accounts;
    }

    @Operation(summary = "The logged-in user")
    @GetMapping("/user/me")
    Result<UserCard> me(Caller caller) {
        return Result.ok(accounts.card(Reader.of(caller), caller.id()));
    }

    @Operation(summary = "A user")
    @GetMapping("/user/{id}")
    Result<UserCard> user(@Nullable Caller caller, @PathVariable long id) {
        return Result.ok(accounts.card(Reader.of(caller), id));
    }

    @PostMapping("/internal/user-cards")
    List<UserCard> cards(@RequestBody List<Long> ids) {
        return accounts.cards(ids);
    }

    @PostMapping("/internal/new-users")
    @Concurrency(2)
    List<DayCount> newUsers(@RequestBody Days days) {
        return accounts.countNew(days);
    }
}
