package io.tandian.social.avoidance;

/** The two ways in which a user keeps another away. */
public enum Avoidance {
    /** Each is out of the other's sight. */
    BLOCK,
    /** The other is left out of the lists that are chosen for the user. */
    MUTE
}
