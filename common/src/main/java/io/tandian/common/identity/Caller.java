package io.tandian.common.identity;

/** The logged-in user. A controller parameter of this type requires a login, unless it is {@code @Nullable}. */
public record Caller(long id, boolean admin) {}
