package io.tandian.common.visibility;

import io.tandian.common.api.SqlIds;
import io.tandian.common.redis.SetKey;
import java.util.Set;

/**
 * The users whom one reader's blocks and mutes take out of sight. It may name only those who matter to one page.
 *
 * @param blocked those who block the reader, and those whom the reader blocks
 * @param muted empty unless the list is one that is chosen for the reader, such as a feed
 */
public record Avoided(Set<Long> blocked, Set<Long> muted) {

    public static final Avoided NONE = new Avoided(Set.of(), Set.of());

    /** Everybody across a block from a user, published by social-service for any service to read. */
    public static final SetKey BLOCKED_KEY = new SetKey("blocked");

    /** Whom a user has muted, published likewise. */
    public static final SetKey MUTED_KEY = new SetKey("muted");

    public static Avoided ofBlocks(Set<Long> blocked) {
        return new Avoided(blocked, Set.of());
    }

    public Avoided withoutMutes() {
        return ofBlocks(blocked);
    }

    /** For {@code NOT IN}. */
    public String blockedInSql() {
        return SqlIds.of(blocked);
    }
}
