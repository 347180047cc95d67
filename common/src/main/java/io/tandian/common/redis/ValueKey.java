package io.tandian.common.redis;

/** The name and type of a family of keys that each hold one JSON value. */
public record ValueKey<V>(String prefix, Class<V> type) {

    public String name(long id) {
        return prefix + ":{" + id + "}";
    }
}
