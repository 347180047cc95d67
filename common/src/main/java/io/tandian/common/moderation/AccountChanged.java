package io.tandian.common.moderation;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import org.jspecify.annotations.Nullable;

/**
 * All that moderation knows of one account, after a change to its profile's text or its suspension. A call that causes the
 * change gets it as its answer too, so that blog-service need not wait for the event.
 *
 * @param revision rises with each of these
 * @param suspended whether the user is banned, or has asked for the account to be deleted
 * @param hidden whether others see a blank profile
 * @param shown the text that they see otherwise
 * @param withheld newer text that is held, or was refused
 * @param replaced the text that this change did away with, for the history
 * @param cause the moderator's action behind it
 */
public record AccountChanged(
        long userId,
        long revision,
        boolean suspended,
        boolean hidden,
        Version shown,
        @Nullable Withheld withheld,
        @Nullable Version replaced,
        @Nullable ModeratorActed cause) {

    public static final EventType<AccountChanged> TYPE =
            new EventType<>(Topics.SOCIAL, "AccountChanged", AccountChanged.class);

    /** {@code hold} says why it waits to be judged, and is null once it has been refused. */
    public record Withheld(Version text, @Nullable Verdict hold) {}

    /** The newest text, public or not. */
    public Version latest() {
        return withheld == null ? shown : withheld.text();
    }
}
