package io.tandian.feed.fanout;

import io.tandian.common.api.Require;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.Position;
import io.tandian.common.event.EventType;

/** A post, to be pushed to the followers whose keys are above {@code after} and at most {@code upTo}. */
public record FanoutChunk(long authorId, Position post, long after, long upTo) {

    /** A chunk of a fan-out that has only a few. */
    static final EventType<FanoutChunk> MEDIUM =
            new EventType<>("tandian-fanout-chunks", "MediumFanoutChunk", FanoutChunk.class);

    static final EventType<FanoutChunk> LARGE = new EventType<>(MEDIUM.topic(), "LargeFanoutChunk", FanoutChunk.class);

    static FanoutChunk allAfter(BlogPublished event, long after) {
        return new FanoutChunk(event.authorId(), event.post(), after, Require.MAX_SAFE_INTEGER);
    }
}
