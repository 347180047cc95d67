package io.tandian.feed.pool;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import java.util.List;

/** Changes to a {@link Pool}. Applying one twice is harmless. A like that is in both lists was given again. */
public record Activity(List<PostSummary> posts, List<Like> likes, List<Like> unlikes) {}
