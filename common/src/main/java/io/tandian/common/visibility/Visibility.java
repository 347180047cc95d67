package io.tandian.common.visibility;

import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** What one post, comment or user is to one reader. */
public enum Visibility {
    VISIBLE,

    /** It exists, but not for this reader now. They are answered as if it did not exist, and indexes keep it. */
    OUT_OF_SIGHT,

    /** It is gone for everybody, for good. Only this lets an index drop it. */
    DELETED;

    /**
     * The part of the rule that looks at a row named {@code item} alone, for a parameter named {@code reader}. It is
     * enough for a list of one user's things, since the rest of the rule keeps or drops them all.
     */
    public static final String STATE_SQL =
            " (#{reader.moderator} OR item.state = 'LIVE' OR item.user_id = #{reader.id}) ";

    /** The part that looks at the row's user, with a further parameter named {@code avoided}. */
    public static final String USER_SQL = """
             (#{reader.moderator} OR (item.user_id NOT IN (${avoided.blockedInSql()})
                AND NOT EXISTS (SELECT 1 FROM suspended_user s WHERE s.user_id = item.user_id)))
            """;

    /**
     * The rule as a condition. A list puts it into its query, so that its pages are full however many rows are out of
     * sight. What that finds still passes {@link #of}.
     */
    public static final String SQL = STATE_SQL + "AND" + USER_SQL;

    /**
     * The one rule for who sees what. Nobody is shown a user whom they have muted, where mutes count. Otherwise
     * moderators see all that is not deleted. Others see nothing by a suspended user or across a block, and what is held
     * or hidden only if it is their own.
     *
     * @param item null if its owning service has none under that id
     * @param isSuspended tells by a user's id whether they are banned, or have asked for their account to be deleted
     */
    public static Visibility of(Reader reader, @Nullable Owned item, LongPredicate isSuspended, Avoided avoided) {
        if (item == null) {
            return DELETED;
        }
        long owner = item.ownerId();
        if (avoided.muted().contains(owner)) {
            return OUT_OF_SIGHT;
        }
        if (reader.moderator()) {
            return VISIBLE;
        }
        boolean shown = item.state() == State.LIVE || owner == reader.id();
        return shown && !avoided.blocked().contains(owner) && !isSuspended.test(owner) ? VISIBLE : OUT_OF_SIGHT;
    }

    public static boolean isVisible(Reader reader, @Nullable Owned item, LongPredicate isSuspended, Avoided avoided) {
        return of(reader, item, isSuspended, avoided) == VISIBLE;
    }
}
