package io.tandian.common.social;

import io.tandian.common.redis.SetKey;
import io.tandian.common.redis.ValueKey;
import java.util.List;

/** Whom a user follows, with the follow version of exactly that list. Each follow or unfollow raises the version. */
public record Followees(long version, List<Long> ids) {

    /** A user's follow version, published by social-service for any service to read. */
    public static final ValueKey<Long> VERSION_KEY = new ValueKey<>("follow-version", Long.class);

    /** The ids of those whom a user follows, published by social-service for any service to read. */
    public static final SetKey SET_KEY = new SetKey("followees");
}
