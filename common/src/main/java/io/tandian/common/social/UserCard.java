package io.tandian.common.social;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.redis.ValueKey;

/** A user as others see them. {@code icon} is empty when unset. */
@Schema(name = "User")
public record UserCard(long id, String nickName, String icon) {

    /** Published by social-service, for any service to read. */
    public static final ValueKey<UserCard> KEY = new ValueKey<>("user-card", UserCard.class);
}
