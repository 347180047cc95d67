package io.tandian.common.identity;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a token stands for. social-service writes it to Redis, and the gateway reads it and renews its expiry.
 *
 * <p>The key has no generation: nothing could rebuild a login, and a restart of Redis must not log everybody out. But an older
 * copy of Redis could bring back a login or a role that has since been taken away. So the value says in which generation
 * it was checked against MySQL, and in any other the gateway has it checked again.
 *
 * @param checkedIn a generation, or empty once something has changed, or null for a login of the first release
 */
public record Login(
        long userId,
        String phone,
        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean moderator,
        @Nullable String checkedIn) {

    public static final Duration IDLE_LIMIT = Duration.ofDays(30);

    private static final Pattern BEARER = Pattern.compile("^Bearer +", Pattern.CASE_INSENSITIVE);

    public Login(long userId, String phone) {
        this(userId, phone, false, null);
    }

    /** The key for a token, bare or after "Bearer". It holds a hash, so a copy of Redis lets nobody log in. */
    public static String key(String authorization) {
        return "tandian:login:" + Sha256.hex(BEARER.matcher(authorization).replaceFirst(""));
    }

    @Override
    public String toString() {
        return "Login[userId=" + userId + "]";
    }
}
