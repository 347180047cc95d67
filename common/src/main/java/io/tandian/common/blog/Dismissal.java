package io.tandian.common.blog;

import com.fasterxml.jackson.annotation.JsonFormat;

/**
 * A post that a reader marked as not interesting. Its JSON is an array, to keep a {@link Taste} small.
 *
 * @param shopId 0 if the post is about no shop
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Dismissal(long postId, long authorId, long shopId, long time) {}
