package io.tandian.stats.visit;

/** {@code name} is a post's title, or a shop's name. */
record TopItem(long id, String name, long pv, long uv) {}
