package io.tandian.feed.pool;

import java.util.ArrayList;
import java.util.List;

/** One author's posts in the pool, and their likes. */
public final class Author {

    final List<PooledPost> posts = new ArrayList<>();
    final FadingCount fadedLikes = new FadingCount();
    int likes;

    /** Oldest first. */
    public List<PooledPost> posts() {
        return posts;
    }

    public int likes() {
        return likes;
    }

    public FadingCount fadedLikes() {
        return fadedLikes;
    }
}
