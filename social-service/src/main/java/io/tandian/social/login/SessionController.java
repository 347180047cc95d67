package io.tandian.social.login;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.Login;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Login")
class SessionController {

    private final Sessions sessions;

    SessionController(Sessions sessions) {
        this.sessions = sessions;
    }

    @Operation(summary = "My sessions: this one, and then the others by their last use")
    @GetMapping("/user/sessions")
    Result<List<Session>> sessions(
            Caller caller, @Parameter(hidden = true) @RequestHeader(HttpHeaders.AUTHORIZATION) String authorization) {
        return Result.ok(sessions.list(caller.id(), Login.key(authorization)));
    }

    @Operation(summary = "End one of my sessions")
    @DeleteMapping("/user/sessions/{id}")
    Result<Void> endSession(Caller caller, @PathVariable long id) {
        sessions.end(caller.id(), id);
        return Result.ok();
    }

    @Operation(summary = "End all my sessions but this one")
    @DeleteMapping("/user/sessions")
    Result<Void> endOtherSessions(
            Caller caller, @Parameter(hidden = true) @RequestHeader(HttpHeaders.AUTHORIZATION) String authorization) {
        sessions.endOthers(caller.id(), Login.key(authorization));
        return Result.ok();
    }
}
