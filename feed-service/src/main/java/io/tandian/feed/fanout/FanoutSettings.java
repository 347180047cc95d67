package io.tandian.feed.fanout;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/**
 * How posts are delivered. Any of it may change on live data.
 *
 * @param pullThreshold in hybrid mode, the most followers that a post is pushed to
 * @param chunkSize followers in one unit of retry
 */
@ConfigurationProperties("tandian.feed")
public record FanoutSettings(Mode mode, long pullThreshold, int chunkSize) {

    public enum Mode {
        PUSH,
        PULL,
        HYBRID
    }

    public FanoutSettings {
        Assert.isTrue(pullThreshold >= 0, "TANDIAN_FEED_PULL_THRESHOLD must not be negative");
        Assert.isTrue(chunkSize >= 1 && chunkSize <= 10_000, "TANDIAN_FEED_CHUNK_SIZE must be from 1 to 10000");
    }

    boolean pulls(long followers) {
        return mode == Mode.PULL || (mode == Mode.HYBRID && followers > pullThreshold);
    }
}
