package io.tandian.feed.inbox;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/**
 * @param inboxCap the most entries in an inbox or a sent box
 * @param activeFor how long one outlives its last read
 */
@ConfigurationProperties("tandian.feed")
record InboxSettings(int inboxCap, Duration activeFor) {

    InboxSettings {
        Assert.isTrue(inboxCap >= 1 && inboxCap <= 10_000, "TANDIAN_FEED_INBOX_CAP must be from 1 to 10000");
        Assert.isTrue(activeFor.toSeconds() >= 1, "TANDIAN_FEED_ACTIVE_FOR must be at least 1s; write it like 7d");
    }
}
