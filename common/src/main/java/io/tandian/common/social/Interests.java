package io.tandian.common.social;

import io.tandian.common.redis.ValueKey;
import java.util.Set;

/** What social-service knows that ranking needs of one reader. */
public record Interests(boolean personalized, Set<Long> followeeIds) {

    /** Whether a user lets For you be ranked for them, published by social-service for any service to read. */
    public static final ValueKey<Boolean> PERSONALIZED_KEY = new ValueKey<>("personalized", Boolean.class);
}
