package io.tandian.feed.discover;

import io.tandian.feed.ranking.Pick;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** The order that a first page fixed, and the reader's place in it. */
record Scroll(ScrollCursor cursor, List<Pick> picks) {

    static Scroll start(ScrollCursor.Kind kind, List<Pick> picks) {
        String token = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        return new Scroll(new ScrollCursor(kind, token, 0), picks);
    }
}
