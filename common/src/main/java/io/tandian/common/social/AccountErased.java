package io.tandian.common.social;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;

/** An account's wait is over, and every service is to erase what it holds of the user. This is final. */
public record AccountErased(long userId) {

    public static final EventType<AccountErased> TYPE =
            new EventType<>(Topics.SOCIAL, "AccountErased", AccountErased.class);
}
