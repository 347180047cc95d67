package io.tandian.common.moderation;

import io.tandian.common.visibility.State;
import org.jspecify.annotations.Nullable;

/**
 * What screening says about something that a user wrote.
 *
 * @param cause for moderators: the word that matched, or what the checker said
 */
public record Verdict(Kind kind, String cause) {

    public static final Verdict PASS = new Verdict(Kind.PASS, "");

    /** What the author is told of any hold. The cause would teach them how to get round it. */
    private static final String HELD_REASON = "等待审核 / Under review";

    public enum Kind {
        PASS,
        HOLD,
        /** It could not be screened just now, so it is held and asked about again. */
        UNCHECKED,
        REFUSE
    }

    public static Verdict unchecked(String cause) {
        return new Verdict(Kind.UNCHECKED, cause);
    }

    /** The state of something new that was not refused. */
    public State state() {
        return kind == Kind.PASS ? State.LIVE : State.HELD;
    }

    /** The reason that goes with {@link #state}. */
    public @Nullable String reason() {
        return kind == Kind.PASS ? null : HELD_REASON;
    }
}
