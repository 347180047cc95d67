package io.tandian.common.identity;

import java.time.Duration;
import java.util.regex.Pattern;

/**
 * What a token stands for. social-service writes it to Redis, and the gateway reads it and renews its expiry.
 *
 * <p>The key has no generation: nothing could rebuild a login, and a restart of Redis must not log everybody out.
 */
public record Login(long userId, String phone) {

    public static final Duration IDLE_LIMIT = Duration.ofDays(30);

    private static final Pattern BEARER = Pattern.compile("^Bearer +", Pattern.CASE_INSENSITIVE);

    /** The key for a token, bare or after "Bearer". It holds a hash, so a copy of Redis lets nobody log in. */
    public static String key(String authorization) {
        return "tandian:login:" + Sha256.hex(BEARER.matcher(authorization).replaceFirst(""));
    }

    @Override
    public String toString() {
        return "Login[userId=" + userId + "]";
    }
}
