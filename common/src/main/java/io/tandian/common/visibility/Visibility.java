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
     * The rule as a condition on a row named {@code item} and a parameter named {@code reader}. A list puts it into its
     * query, so that its pages are full however many rows are out of sight. What that finds still passes {@link #of}.
     */
    public static final String SQL = """
         (#{reader.moderator} OR ((item.state = 'LIVE' OR item.user_id = #{reader.id})
             AND NOT EXISTS (SELECT 1 FROM banned_user ban WHERE ban.user_id = item.user_id)))
        """;

    /**
     * The one rule for who sees what. Moderators see all that is not deleted. Others see nothing by a banned user, and what
     * is held or hidden only if it is their own.
     *
     * @param item null if its owning service has none under that id
     * @param isBanned tells by a user's id
     */
    public static Visibility of(Reader reader, @Nullable Owned item, LongPredicate isBanned) {
        if (item == null) {
            return DELETED;
        }
        if (reader.moderator()) {
            return VISIBLE;
        }
        boolean shown = item.state() == State.LIVE || item.ownerId() == reader.id();
        return shown && !isBanned.test(item.ownerId()) ? VISIBLE : OUT_OF_SIGHT;
    }

    public static boolean isVisible(Reader reader, @Nullable Owned item, LongPredicate isBanned) {
        return of(reader, item, isBanned) == VISIBLE;
    }
}
