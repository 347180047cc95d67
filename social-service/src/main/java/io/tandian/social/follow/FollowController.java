package io.tandian.social.follow;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.Result;
import io.tandian.common.identity.Caller;
import io.tandian.common.social.ListedUser;
import io.tandian.common.social.Relations;
import io.tandian.common.visibility.Reader;
import java.util.List;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Follows")
class FollowController {

    private final Follows follows;
    private final FollowLists lists;

    FollowController(Follows follows, FollowLists lists) {
        this.follows = follows;
        this.lists = lists;
    }

    @Operation(summary = "Follow or unfollow a user", description = "Safe to repeat.")
    @PutMapping("/follow/{id}/{isFollow}")
    Result<Void> follow(Caller caller, @PathVariable long id, @PathVariable boolean isFollow) {
        follows.set(Reader.of(caller), id, isFollow);
        return Result.ok();
    }

    @Operation(summary = "Whether I follow a user")
    @GetMapping("/follow/or/not/{id}")
    Result<Boolean> isFollowing(Caller caller, @PathVariable long id) {
        return Result.ok(follows.isFollowing(Reader.of(caller), id));
    }

    @Operation(summary = "Users whom both I and this user follow", description = "The default size is 50.")
    @GetMapping("/follow/common/{id}")
    Result<List<ListedUser>> common(Caller caller, @PathVariable long id, @ParameterObject PageQuery page) {
        return Result.ok(lists.common(Reader.of(caller), id, page.withDefaultSize(PageQuery.MAX_SIZE)));
    }

    @Operation(summary = "A user's followers, latest first")
    @GetMapping("/follow/followers/{id}")
    Result<CursorPage<ListedUser>> followers(Caller caller, @PathVariable long id, @ParameterObject CursorQuery query) {
        return Result.ok(lists.followers(Reader.of(caller), id, query));
    }

    @Operation(summary = "Whom a user follows, latest first")
    @GetMapping("/follow/following/{id}")
    Result<CursorPage<ListedUser>> following(Caller caller, @PathVariable long id, @ParameterObject CursorQuery query) {
        return Result.ok(lists.followees(Reader.of(caller), id, query));
    }

    @PostMapping("/internal/users/{readerId}/relations")
    Relations relations(@PathVariable long readerId, @RequestBody List<Long> ids) {
        return lists.relations(readerId, ids);
    }
}
