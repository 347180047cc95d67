package io.tandian.common.visibility;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one post, comment or user is to one reader. */
public enum Visibility {
    VISIBLE,

    /** It exists, but not for this reader now. They are answered as if it did not exist, and indexes keep it. */
    OUT_OF_SIGHT,

    /** It is gone for everybody, for good. Only this lets an index drop it. */
    DELETED;

    /**
     * The one rule for who sees what: everybody sees everything that has not been deleted.
     *
     * @param item null if its owning service has none under that id
     */
    public static Visibility of(Reader reader, @Nullable Owned item) {
        return item == null ? DELETED : VISIBLE;
    }

    /** The item, if the reader may see it. */
    public static <T extends Owned> Optional<T> ifVisible(Reader reader, @Nullable T item) {
        return of(reader, item) == VISIBLE ? Optional.ofNullable(item) : Optional.empty();
    }

    /** The items that the reader may see, in their order. */
    public static <T extends Owned> List<T> filter(Reader reader, Collection<T> items) {
        return items.stream().filter(item -> of(reader, item) == VISIBLE).toList();
    }
}
