package io.tandian.blog.taste;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.blog.Dismissal;
import io.tandian.common.blog.Taste;
import io.tandian.common.identity.Caller;
import io.tandian.common.visibility.Reader;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Feed")
class TasteController {

    private final Tastes tastes;

    TasteController(Tastes tastes) {
        this.tastes = tastes;
    }

    @Operation(
            summary = "Mark a post as not interesting, or undo that",
            description =
                    "It leaves my ranked lists for good, and its author and shop stand lower in For you for two weeks.")
    @PutMapping("/feed/not-interested/{blogId}/{notInterested}")
    Result<Void> setNotInterested(Caller caller, @PathVariable long blogId, @PathVariable boolean notInterested) {
        if (notInterested) {
            tastes.dismiss(Reader.of(caller), blogId);
        } else {
            tastes.undoDismissal(caller.id(), blogId);
        }
        return Result.ok();
    }

    @GetMapping("/internal/users/{id}/taste")
    Taste taste(@PathVariable long id) {
        return tastes.of(id);
    }

    @GetMapping("/internal/users/{id}/dismissals")
    List<Dismissal> dismissals(@PathVariable long id) {
        return tastes.dismissalsOf(id);
    }
}
