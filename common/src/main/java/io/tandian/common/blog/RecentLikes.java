package io.tandian.common.blog;

import io.tandian.common.redis.ValueKey;
import java.util.Set;

/** Every post that a user likes among those whose id is {@code fromId} or higher. */
public record RecentLikes(long fromId, Set<Long> postIds) {
    /** Published by blog-service, for any service to read. */
    public static final ValueKey<RecentLikes> KEY = new ValueKey<>("recent-likes", RecentLikes.class);

    /** Whether this can tell if the user likes the post. */
    public boolean covers(Post post) {
        return post.id() >= fromId || post.liked() == 0;
    }
}
