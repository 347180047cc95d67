package io.tandian.common.api;

import java.util.regex.Pattern;

/** Makes a name or a title safe to put among other text. Real right-to-left writing and joined emoji stay whole. */
public final class OneLine {

    private static final Pattern BREAKS = Pattern.compile("[\\v\\t]+");

    /** Control characters, and those that set the direction of the text after them. */
    private static final Pattern DISTURBING = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]");

    private OneLine() {}

    /** Line breaks become a space, and other such characters are dropped. Text that shows nothing becomes empty. */
    public static String of(String text) {
        return Require.isBlank(text)
                ? ""
                : DISTURBING.matcher(BREAKS.matcher(text).replaceAll(" ")).replaceAll("");
    }
}
