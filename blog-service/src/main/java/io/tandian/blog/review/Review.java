package io.tandian.blog.review;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One entry of the queue. It has at least one of the two versions.
 *
 * @param postId the post that the target is, or is on
 * @param askAfter when the held version is screened again, if that has given no verdict so far
 */
public record Review(
        long id,
        String target,
        @Nullable Long postId,
        @Nullable Long heldVersion,
        @Nullable String heldCause,
        @Nullable Long askAfter,
        @Nullable Long reportedVersion,
        long createdAt) {

    /** What is to be judged: the version that waits to be shown, or else the one that was first reported. */
    public Versions.Ref copy() {
        return new Versions.Ref(target, requireNonNull(heldVersion == null ? reportedVersion : heldVersion));
    }
}
