package io.tandian.feed.discover;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a {@link Scroll}. */
record ScrollCursor(Kind kind, String token, int place) {

    enum Kind {
        /** In a scroll that is the same for every reader. */
        SHARED,
        /** In a scroll that was ranked for one reader, who alone can go on with it. */
        PERSONAL,
        /** The same, while a client refreshes what it shows. A post must not vanish from there for being liked. */
        REREAD
    }

    private static final Pattern TEXT = Pattern.compile("(shared|personal|reread)-([0-9a-f]{16})-(\\d{1,4})");

    static ScrollCursor parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            throw new ApiException(ErrorCode.CURSOR_INVALID);
        }
        return new ScrollCursor(
                Kind.valueOf(parts.group(1).toUpperCase(Locale.ROOT)),
                parts.group(2),
                Integer.parseInt(parts.group(3)));
    }

    boolean isPersonal() {
        return kind != Kind.SHARED;
    }

    ScrollCursor at(int newPlace) {
        return new ScrollCursor(kind, token, newPlace);
    }

    ScrollCursor top() {
        return new ScrollCursor(isPersonal() ? Kind.REREAD : kind, token, 0);
    }

    String text() {
        return kind.name().toLowerCase(Locale.ROOT) + "-" + token + "-" + place;
    }
}
