package io.tandian.common.blog;

import org.jspecify.annotations.Nullable;

/**
 * What ranking knows of a post.
 *
 * @param shopId 0 if it is about no shop
 * @param typeId the type of its shop, or 0 if that is unknown
 * @param city the key of its shop's city, or empty. It is null if geo-service did not answer
 * @param time when it was published
 */
public record PostSummary(
        long id,
        long authorId,
        long shopId,
        long typeId,
        @Nullable String city,
        long time,
        boolean deleted) {

    /** A post in no city. */
    public PostSummary(long id, long authorId, long shopId, long typeId, long time, boolean deleted) {
        this(id, authorId, shopId, typeId, "", time, deleted);
    }
}
