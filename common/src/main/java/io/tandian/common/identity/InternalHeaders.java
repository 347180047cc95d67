package io.tandian.common.identity;

/** Headers that only our own processes may set. The gateway drops every one that a client sends. */
public final class InternalHeaders {

    public static final String PREFIX = "X-Tandian-";

    public static final String SECRET = PREFIX + "Secret";
    public static final String USER = PREFIX + "User";
    public static final String ADMIN = PREFIX + "Admin";

    public static final String MODERATOR = PREFIX + "Moderator";

    /** The admins' phones, joined by commas. Only a moderator's requests have it. */
    public static final String ADMIN_PHONES = PREFIX + "Admin-Phones";

    /** The client's address, or its /64 for IPv6. It is on every request that came through the gateway, and on no other. */
    public static final String ADDRESS = PREFIX + "Address";

    /** For how many more milliseconds the caller waits for the answer. */
    public static final String TIME_LEFT = PREFIX + "Time-Left";

    private InternalHeaders() {}
}
