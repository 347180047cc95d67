package io.tandian.common.blog;

import io.tandian.common.api.Require;

/** A post's place in every timeline. The natural order is the feed's: newest first, and ties by the higher id. */
public record Position(long time, long id) implements Comparable<Position> {

    /** Before every post. */
    public static final Position START = startOf(Require.MAX_SAFE_INTEGER);

    /** Before every post of the given epoch millisecond, and after every newer one. */
    public static Position startOf(long time) {
        return new Position(time, Require.MAX_SAFE_INTEGER);
    }

    @Override
    public int compareTo(Position other) {
        return time != other.time ? Long.compare(other.time, time) : Long.compare(other.id, id);
    }
}
