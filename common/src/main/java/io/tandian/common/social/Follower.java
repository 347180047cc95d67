package io.tandian.common.social;

/**
 * One of an author's followers.
 *
 * @param key orders the author's followers, for paging
 * @param followVersion a version of this user's follows that includes the author
 */
public record Follower(long key, long userId, long followVersion) {}
