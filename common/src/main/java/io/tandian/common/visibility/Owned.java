package io.tandian.common.visibility;

/** A post, a comment or a user's card: something that belongs to one user. */
public interface Owned {

    long ownerId();

    default State state() {
        return State.LIVE;
    }
}
