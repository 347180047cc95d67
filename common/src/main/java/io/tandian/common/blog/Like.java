package io.tandian.common.blog;

/** A like, with the time at which the user first gave it. Taking it back and giving it again does not change that. */
public record Like(long userId, long postId, long time) {}
