package io.tandian.common.identity;

/**
 * The logged-in user. A controller parameter of this type requires a login, unless it is {@code @Nullable}.
 *
 * @param moderator true for every admin too
 */
public record Caller(long id, boolean admin, boolean moderator) {

    public Caller(long id, boolean admin) {
        this(id, admin, admin);
    }
}
