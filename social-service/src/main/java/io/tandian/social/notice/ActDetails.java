package io.tandian.social.notice;

import io.tandian.common.moderation.ModeratorActed;
import org.jspecify.annotations.Nullable;

/**
 * What the acts of one event have in common.
 *
 * @param version of two events about one act, the one with the higher version counts
 * @param postAuthorId set if the acts are in sight only while that post is
 */
record ActDetails(
        long version,
        long time,
        @Nullable Long postId,
        @Nullable Long postAuthorId,
        @Nullable String text,
        ModeratorActed.@Nullable Action action,
        @Nullable String target) {

    ActDetails(long version, long time, @Nullable Long postId, @Nullable Long postAuthorId, @Nullable String text) {
        this(version, time, postId, postAuthorId, text, null, null);
    }
}
