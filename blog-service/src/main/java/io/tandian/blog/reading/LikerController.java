package io.tandian.blog.reading;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.social.ListedUser;
import io.tandian.common.visibility.Reader;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Likes")
class LikerController {

    private final Likers likers;

    LikerController(Likers likers) {
        this.likers = likers;
    }

    @Operation(summary = "A post's first five likers, earliest first")
    @GetMapping("/blog/likes/{id}")
    Result<List<ListedUser>> likers(@Nullable Caller caller, @PathVariable long id) {
        return Result.ok(likers.first(Reader.of(caller), id));
    }
}
