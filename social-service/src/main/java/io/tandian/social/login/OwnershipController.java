package io.tandian.social.login;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Require;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.Login;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.platform.load.Concurrency;
import java.time.LocalDateTime;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Login")
class OwnershipController {

    record PhoneChange(
            String phone,
            @Schema(description = "Sent to the new number") String code,

            @Schema(description = "Sent to the current number")
            String oldCode) {
        PhoneChange {
            Require.present("phone", phone);
            Require.text("code", code, 16);
            Require.text("oldCode", oldCode, 16);
        }
    }

    record DeletionRequest(String code) {
        DeletionRequest {
            Require.text("code", code, 16);
        }
    }

    record Deletion(LocalDateTime eraseTime) {}

    private final Ownership ownership;
    private final Logins logins;

    OwnershipController(Ownership ownership, Logins logins) {
        this.ownership = ownership;
        this.logins = logins;
    }

    @Operation(summary = "Send a code to my own number", description = "The same as POST /user/code with that number.")
    @PostMapping("/user/me/code")
    @Concurrency(Concurrency.WIDE)
    Result<String> sendOwnCode(
            Caller caller, @Parameter(hidden = true) @RequestHeader(InternalHeaders.ADDRESS) String address) {
        return Result.ok(logins.sendCode(ownership.phoneOf(caller.id()), address));
    }

    @Operation(summary = "Change my number", description = "It ends my other sessions, and frees the old number.")
    @PutMapping("/user/phone")
    Result<Void> changePhone(
            Caller caller,
            @RequestBody PhoneChange change,
            @Parameter(hidden = true) @RequestHeader(HttpHeaders.AUTHORIZATION) String authorization) {
        ownership.changePhone(
                caller.id(),
                Login.key(authorization),
                PhoneNumber.parse(change.phone()),
                change.code(),
                change.oldCode());
        return Result.ok();
    }

    @Operation(summary = "When my account would be erased if I asked now")
    @GetMapping("/user/deletion")
    Result<Deletion> previewDeletion(Caller caller) {
        return Result.ok(new Deletion(ownership.eraseTimeFromNow()));
    }

    @Operation(
            summary = "Delete my account",
            description = "It ends all my sessions. Logging in before eraseTime undoes it.")
    @PostMapping("/user/deletion")
    Result<Deletion> requestDeletion(Caller caller, @RequestBody DeletionRequest request) {
        return Result.ok(new Deletion(ownership.requestDeletion(caller.id(), request.code())));
    }
}
