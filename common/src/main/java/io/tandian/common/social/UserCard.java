package io.tandian.common.social;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.redis.ValueKey;
import io.tandian.common.visibility.Owned;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import org.jspecify.annotations.Nullable;

/** A user as others see them. {@code icon} is empty when unset. */
@Schema(name = "User")
public record UserCard(
        long id,
        String nickName,
        String icon,

        @Schema(description = "Only moderators see a user for whom this is true")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Boolean banned)
        implements Owned {

    /** Published by social-service, for any service to read. */
    public static final ValueKey<UserCard> KEY = new ValueKey<>("user-card", UserCard.class);

    /** A user who is not banned. */
    public UserCard(long id, String nickName, String icon) {
        this(id, nickName, icon, null);
    }

    /** Stands in for a user whose name cannot be had: a post without its author's name is better than none. */
    public static UserCard blank(long id) {
        return new UserCard(id, "", "");
    }

    public UserCard asBanned() {
        return new UserCard(id, nickName, icon, true);
    }

    public boolean hasBan() {
        return Boolean.TRUE.equals(banned);
    }

    public boolean isVisibleTo(Reader reader) {
        return Visibility.isVisible(reader, this, owner -> hasBan());
    }

    @Override
    public long ownerId() {
        return id;
    }
}
