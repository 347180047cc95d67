package io.tandian.common.social;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import java.util.List;

/** A user in a list, as one reader sees them. Both flags are false for a guest. */
public record ListedUser(
        long id,
        String nickName,
        String icon,
        @Schema(description = "Whether I follow this user") boolean following,

        @Schema(description = "Whether this user follows me")
        boolean followsMe) {

    /** Those of the users whom the reader may see, in their order. */
    public static List<ListedUser> listOf(Reader reader, Avoided avoided, List<UserCard> users, Relations relations) {
        return users.stream()
                .filter(user -> user.isVisibleTo(reader, avoided))
                .map(user -> new ListedUser(
                        user.id(),
                        user.nickName(),
                        user.icon(),
                        relations.followees().contains(user.id()),
                        relations.followers().contains(user.id())))
                .toList();
    }
}
