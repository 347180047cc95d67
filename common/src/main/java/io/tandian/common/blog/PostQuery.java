package io.tandian.common.blog;

import io.tandian.common.visibility.Reader;
import java.util.List;

/** Asks for posts as one reader sees them. */
public record PostQuery(Reader reader, List<Long> ids, Purpose purpose) {

    public enum Purpose {
        /** The reader asked for these posts, or for a list that is the same for everybody. Mutes do not count. */
        PLAIN,
        /** They were chosen for the reader. */
        CHOSEN,
        /** The reader follows all their authors. So that need not be looked up, nor any block, which ends a follow. */
        FEED
    }

    public static PostQuery of(Reader reader, List<Long> ids) {
        return new PostQuery(reader, ids, Purpose.PLAIN);
    }

    public static PostQuery ofChosen(Reader reader, List<Long> ids) {
        return new PostQuery(reader, ids, Purpose.CHOSEN);
    }

    public static PostQuery ofFeed(Reader reader, List<Long> ids) {
        return new PostQuery(reader, ids, Purpose.FEED);
    }

    public boolean heedsMutes() {
        return purpose != Purpose.PLAIN;
    }
}
