package io.tandian.common.redis;

/**
 * The name and type of a family of keys that each hold one JSON value.
 *
 * <p>Two releases run side by side during an upgrade. A type may gain a field under the same name only if its constructor refuses a value that lacks the field: the older release then ignores the field, and the newer one takes such a value for a miss. Any other change needs a new name.
 */
public record ValueKey<V>(String prefix, Class<V> type) {

    public String name(long id) {
        return prefix + ":{" + id + "}";
    }
}
