package io.tandian.feed.ranking;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.tandian.feed.pool.PooledPost;

/** Why a post is shown. Stored scrolls hold the ordinals, so add new ones at the end. */
public enum Reason {
    @JsonProperty("following")
    FOLLOWING,
    @JsonProperty("followee-liked")
    FOLLOWEE_LIKED,
    @JsonProperty("author")
    AUTHOR,
    @JsonProperty("type")
    TYPE,
    @JsonProperty("similar")
    SIMILAR,
    @JsonProperty("trending")
    TRENDING,
    @JsonProperty("new")
    NEW,

    @JsonProperty("featured")
    FEATURED;

    /** The reason that holds for any reader. */
    static Reason forAnybody(PooledPost post) {
        return post.likes().isEmpty() ? NEW : TRENDING;
    }
}
