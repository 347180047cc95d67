package io.tandian.common.blog;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.tandian.common.redis.ValueKey;
import java.util.List;

/** What one user liked and dismissed most recently, newest first. Likes of their own posts are left out. */
public record Taste(List<Liked> likes, List<Dismissal> dismissals, int dismissalCount) {

    public static final int MAX_LIKES = 50;
    public static final int MAX_DISMISSALS = 10;

    /** Published by blog-service, for any service to read. */
    public static final ValueKey<Taste> KEY = new ValueKey<>("taste", Taste.class);

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Liked(long postId, long authorId, long time) {}

    /** Whether the user has dismissed more posts than this lists. */
    public boolean lacksDismissals() {
        return dismissalCount > dismissals.size();
    }
}
