package io.tandian.common.blog;

import io.tandian.common.redis.ValueKey;
import java.util.List;

/** The posts that lead For you, the latest choice first. */
public record Featured(List<Long> postIds) {

    /** Published by blog-service under {@link #ID}, for any service to read. */
    public static final ValueKey<Featured> KEY = new ValueKey<>("featured", Featured.class);

    public static final long ID = 0;
}
