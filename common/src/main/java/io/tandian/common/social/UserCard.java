package io.tandian.common.social;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.redis.ValueKey;
import io.tandian.common.visibility.Owned;

/** A user as others see them. {@code icon} is empty when unset. */
@Schema(name = "User")
public record UserCard(long id, String nickName, String icon) implements Owned {

    /** Published by social-service, for any service to read. */
    public static final ValueKey<UserCard> KEY = new ValueKey<>("user-card", UserCard.class);

    /** Stands in for a user whose name cannot be had: a post without its author's name is better than none. */
    public static UserCard blank(long id) {
        return new UserCard(id, "", "");
    }

    @Override
    public long ownerId() {
        return id;
    }
}
