package io.tandian.common.redis;

/** The name of a family of keys that each hold a Redis Set of ids. */
public record SetKey(String prefix) {

    /** A member of every such set, and no real id. It tells an empty set from one that Redis lacks. */
    public static final long PRESENT = 0;

    public String name(long id) {
        return prefix + ":{" + id + "}";
    }
}
