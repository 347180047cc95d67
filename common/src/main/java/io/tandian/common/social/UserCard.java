package io.tandian.common.social;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.redis.ValueKey;
import io.tandian.common.visibility.Avoided;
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
        Boolean banned,

        @Schema(description = "Whether the account is being deleted. Only moderators see such a user")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        Boolean leaving)
        implements Owned {

    /** Published by social-service, for any service to read. */
    public static final ValueKey<UserCard> KEY = new ValueKey<>("user-card", UserCard.class);

    /** A user who is not suspended. */
    public UserCard(long id, String nickName, String icon) {
        this(id, nickName, icon, null, null);
    }

    /** Stands in for a user whose name cannot be had: a post without its author's name is better than none. */
    public static UserCard blank(long id) {
        return new UserCard(id, "", "");
    }

    public UserCard asBanned() {
        return new UserCard(id, nickName, icon, true, leaving);
    }

    public UserCard asLeaving() {
        return new UserCard(id, nickName, icon, banned, true);
    }

    /** Whether all that the user wrote is out of sight. */
    public boolean hasSuspension() {
        return Boolean.TRUE.equals(banned) || Boolean.TRUE.equals(leaving);
    }

    public boolean isVisibleTo(Reader reader, Avoided avoided) {
        return Visibility.isVisible(reader, this, owner -> hasSuspension(), avoided);
    }

    @Override
    public long ownerId() {
        return id;
    }
}
