package io.tandian.common.redis;

/**
 * The name and type of a family of keys that each hold one JSON value.
 *
 * <p>Two releases run side by side during an upgrade. A type may gain a field under the same name: the older release
 * ignores it, and the newer one drops a value that it cannot read. Any other change needs a new name.
 */
public record ValueKey<V>(String prefix, Class<V> type) {

    public String name(long id) {
        return prefix + ":{" + id + "}";
    }
}
