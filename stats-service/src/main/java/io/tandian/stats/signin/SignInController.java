package io.tandian.stats.signin;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Sign-in")
class SignInController {

    private final SignIns signIns;

    SignInController(SignIns signIns) {
        this.signIns = signIns;
    }

    @Operation(summary = "Sign in for today", description = "Safe to repeat.")
    @PostMapping("/user/sign")
    Result<Void> sign(Caller caller) {
        signIns.sign(caller.id());
        return Result.ok();
    }

    @Operation(summary = "Days in a row, counted back from today", description = "So 0 before today's sign-in.")
    @GetMapping("/user/sign/count")
    Result<Integer> signCount(Caller caller) {
        return Result.ok(signIns.countBackFromToday(caller.id()));
    }

    @Operation(
            summary = "A month's sign-ins, and my streaks",
            description = "The month is like 2026-12, by default this one.")
    @GetMapping("/user/sign/calendar")
    Result<SignCalendar> signCalendar(Caller caller, @RequestParam(required = false) @Nullable String month) {
        return Result.ok(signIns.calendar(caller.id(), month));
    }

    @Operation(
            summary = "Make up for a missed day",
            description = "Three a month, for the 7 days before today. Safe to repeat.")
    @PostMapping("/user/sign/makeup")
    Result<Void> makeUp(Caller caller, @RequestParam String date) {
        signIns.makeUp(caller.id(), date);
        return Result.ok();
    }
}
