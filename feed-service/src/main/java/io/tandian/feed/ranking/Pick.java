package io.tandian.feed.ranking;

/** One place in a ranked list. */
public record Pick(long postId, Reason why) {}
