package io.tandian.common.social;

public record Follow(long followerId, long followeeId, long time) {}
