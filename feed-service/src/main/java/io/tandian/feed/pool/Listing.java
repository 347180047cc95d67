package io.tandian.feed.pool;

import java.util.List;

/**
 * The posts of a whole pool, or of one city in it.
 *
 * @param city its key, or empty for the whole pool
 * @param posts oldest first
 * @param trending those that trend most, best first
 */
public record Listing(String city, List<PooledPost> posts, List<PooledPost> trending) {

    public boolean includes(PooledPost post) {
        return city.isEmpty() || city.equals(post.city());
    }
}
