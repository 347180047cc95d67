package io.tandian.common.moderation;

import io.tandian.common.redis.ValueKey;
import java.util.List;

/** The operator's lists. Text that has a word of the first is held, and of the second refused. */
public record Words(List<String> hold, List<String> refuse) {

    public static final Words NONE = new Words(List.of(), List.of());

    /** Rises with each change of the lists. Published by social-service under {@link #ID}, for any service to read. */
    public static final ValueKey<Long> VERSION_KEY = new ValueKey<>("words-version", Long.class);

    public static final long ID = 0;
}
