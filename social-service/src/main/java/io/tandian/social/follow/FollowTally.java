package io.tandian.social.follow;

/** A user's exact counts, and the version of the list of whom they follow. */
public record FollowTally(long fans, long followees, long version) {

    static final FollowTally NONE = new FollowTally(0, 0, 0);
}
