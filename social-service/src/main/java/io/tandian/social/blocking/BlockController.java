package io.tandian.social.blocking;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.social.ListedUser;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.social.avoidance.Avoidance;
import io.tandian.social.avoidance.Avoidances;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Users")
class BlockController {

    private final Blocking blocking;
    private final Avoidances avoidances;

    BlockController(Blocking blocking, Avoidances avoidances) {
        this.blocking = blocking;
        this.avoidances = avoidances;
    }

    @Operation(summary = "Block or unblock a user", description = "A block ends both follows. Safe to repeat.")
    @PutMapping("/user/block/{id}/{blocked}")
    Result<Void> block(Caller caller, @PathVariable long id, @PathVariable boolean blocked) {
        blocking.set(Reader.of(caller), Avoidance.BLOCK, id, blocked);
        return Result.ok();
    }

    @Operation(summary = "Mute or unmute a user", description = "Safe to repeat.")
    @PutMapping("/user/mute/{id}/{muted}")
    Result<Void> mute(Caller caller, @PathVariable long id, @PathVariable boolean muted) {
        blocking.set(Reader.of(caller), Avoidance.MUTE, id, muted);
        return Result.ok();
    }

    @Operation(summary = "Whom I have blocked, latest first")
    @GetMapping("/user/blocked")
    Result<CursorPage<ListedUser>> blocked(Caller caller, @ParameterObject CursorQuery query) {
        return Result.ok(blocking.page(Reader.of(caller), Avoidance.BLOCK, query));
    }

    @Operation(summary = "Whom I have muted, latest first")
    @GetMapping("/user/muted")
    Result<CursorPage<ListedUser>> muted(Caller caller, @ParameterObject CursorQuery query) {
        return Result.ok(blocking.page(Reader.of(caller), Avoidance.MUTE, query));
    }

    @GetMapping("/internal/users/{id}/avoided")
    Avoided avoided(@PathVariable long id) {
        return avoidances.all(id);
    }
}
