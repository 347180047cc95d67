package io.tandian.social.login;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.Login;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.platform.load.Concurrency;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Login")
class LoginController {

    record Credentials(String phone, String code) {

        Credentials {
            Require.present("phone", phone);
            Require.text("code", code, 16);
        }
    }

    private final Logins logins;

    LoginController(Logins logins) {
        this.logins = logins;
    }

    @Operation(summary = "Send a login code", description = "The code is in data only on a trial stack.")
    @PostMapping("/user/code")
    @Concurrency(Concurrency.WIDE)
    Result<String> sendCode(
            @RequestParam String phone,
            @Parameter(hidden = true) @RequestHeader(InternalHeaders.ADDRESS) String address) {
        return Result.ok(logins.sendCode(PhoneNumber.parse(phone), address));
    }

    @Operation(
            summary = "Trade a code for a token",
            description = "A first login creates the user, and any login undoes a request for deletion.")
    @PostMapping("/user/login")
    Result<String> logIn(
            @RequestBody Credentials credentials,
            @Parameter(hidden = true) @RequestHeader(name = HttpHeaders.USER_AGENT, defaultValue = "")
                    String userAgent) {
        return Result.ok(logins.logIn(PhoneNumber.parse(credentials.phone()), credentials.code(), userAgent));
    }

    @Operation(summary = "End this login")
    @PostMapping("/user/logout")
    Result<Void> logOut(
            Caller caller, @Parameter(hidden = true) @RequestHeader(HttpHeaders.AUTHORIZATION) String authorization) {
        logins.logOut(caller.id(), authorization);
        return Result.ok();
    }

    /** The answer is empty if the login has ended. */
    @PostMapping("/internal/logins/check")
    @Nullable
    Login check(@RequestBody String key) {
        return logins.check(key).orElse(null);
    }

    @PostMapping("/internal/login-codes")
    Result<String> issueCode(@RequestParam String phone) {
        return Result.ok(logins.issueCode(PhoneNumber.parse(phone)));
    }
}
