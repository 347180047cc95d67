package io.tandian.common.redis;

/**
 * The name and type of a family of keys that each hold one JSON value.
 *
 * <p>Two releases run side by side during an upgrade. A type may gain a field under the same name only if a value that lacks the field still means the
 * same, or if its constructor refuses such a value, which then counts as a miss. The older release ignores the field. Any other change needs a new name.
 */
public record ValueKey<V>(String prefix, Class<V> type) {

    public String name(long id) {
        return prefix + ":{" + id + "}";
    }
}
