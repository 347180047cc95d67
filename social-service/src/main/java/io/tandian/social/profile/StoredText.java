package io.tandian.social.profile;

import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.State;
import org.jspecify.annotations.Nullable;

/** All the text of one profile: the one that was last accepted, and perhaps a newer one that is held or was refused. */
record StoredText(long userId, TextMapper.Accepted accepted, TextMapper.@Nullable Withheld withheld) {

    /** What the user's next edit builds on. */
    ProfileText latest() {
        return withheld == null ? accepted.text() : withheld.text();
    }

    Version latestVersion() {
        return withheld == null
                ? acceptedVersion()
                : new Version(
                        withheld.version(),
                        userId,
                        withheld.writtenAt(),
                        withheld.text().toContent());
    }

    Version acceptedVersion() {
        return new Version(
                accepted.version(),
                userId,
                accepted.writtenAt(),
                accepted.text().toContent());
    }

    /** Why the newer text waits to be judged, if it does. */
    @Nullable
    Verdict hold() {
        return withheld == null ? null : withheld.hold();
    }

    /** Of the latest text. */
    State state() {
        if (accepted.hidden()) {
            return State.HIDDEN;
        }
        return withheld == null ? State.LIVE : hold() == null ? State.HIDDEN : State.HELD;
    }

    @Nullable
    String reason() {
        return accepted.hidden() || withheld == null ? accepted.hideReason() : withheld.reason();
    }
}
