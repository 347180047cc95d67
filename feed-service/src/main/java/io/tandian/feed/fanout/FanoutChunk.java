package io.tandian.feed.fanout;

import io.tandian.common.api.Require;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.Position;
import io.tandian.common.event.EventType;

/** A post, to be pushed to the followers whose keys are above {@code after} and at most {@code upTo}. */
public record FanoutChunk(long authorId, Position post, long after, long upTo) {

    static final EventType<FanoutChunk> TYPE =
            new EventType<>("tandian-fanout-chunks", "FanoutChunk", FanoutChunk.class);

    static FanoutChunk allAfter(BlogPublished event, long after) {
        return new FanoutChunk(event.authorId(), event.post(), after, Require.MAX_SAFE_INTEGER);
    }
}
