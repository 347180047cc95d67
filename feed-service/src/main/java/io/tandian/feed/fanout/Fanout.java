package io.tandian.feed.fanout;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.event.EventType;
import io.tandian.common.social.Follower;
import io.tandian.feed.client.SocialClient;
import io.tandian.feed.inbox.Inboxes;
import io.tandian.feed.inbox.SentBoxes;
import io.tandian.platform.event.EventSender;
import java.util.List;
import org.springframework.stereotype.Service;

/** Every step is safe to repeat and to reorder, and none depends on how an earlier post was delivered. */
@Service
public class Fanout {

    /** The most followers that are pushed to at once, unless a chunk is smaller. */
    private static final long MAX_SMALL = 1_000;

    private static final long MEDIUM_TIMES_SMALL = 10;

    private final FanoutSettings settings;
    private final Inboxes inboxes;
    private final SentBoxes sentBoxes;
    private final SocialClient social;
    private final EventSender events;
    private final DeliveryDelay delay;

    public Fanout(
            FanoutSettings settings,
            Inboxes inboxes,
            SentBoxes sentBoxes,
            SocialClient social,
            EventSender events,
            DeliveryDelay delay) {
        this.settings = settings;
        this.inboxes = inboxes;
        this.sentBoxes = sentBoxes;
        this.social = social;
        this.events = events;
        this.delay = delay;
    }

    public void published(BlogPublished event) {
        long followers = social.followerCount(event.authorId());
        long small = Math.min(MAX_SMALL, settings.chunkSize());
        if (settings.pulls(followers)) {
            sentBoxes.add(event.authorId(), event.post());
            delay.arrived(event.post());
        } else if (followers > small) {
            split(event, followers > MEDIUM_TIMES_SMALL * small ? FanoutChunk.LARGE : FanoutChunk.MEDIUM);
        } else if (followers > 0) {
            push(FanoutChunk.allAfter(event, 0));
        }
    }

    /** Inboxes are left alone: each reader drops a deleted post on meeting it, which costs less than a fan-out. */
    public void deleted(BlogDeleted event) {
        sentBoxes.remove(event.authorId(), event.post());
    }

    public void push(FanoutChunk chunk) {
        long after = chunk.after();
        while (after < chunk.upTo()) {
            List<Follower> followers = social.followers(chunk.authorId(), after, chunk.upTo(), settings.chunkSize());
            inboxes.push(followers, chunk.post());
            after = followers.size() < settings.chunkSize()
                    ? chunk.upTo()
                    : followers.get(followers.size() - 1).key();
        }
        delay.arrived(chunk.post());
    }

    /** The chunks' ranges cover every key, so follows that come and go meanwhile cannot hide anybody. */
    private void split(BlogPublished event, EventType<FanoutChunk> lane) {
        long after = 0;
        List<Long> boundaries;
        do {
            boundaries = social.followerBoundaries(event.authorId(), after, settings.chunkSize());
            for (long upTo : boundaries) {
                events.send(lane, new FanoutChunk(event.authorId(), event.post(), after, upTo));
                after = upTo;
            }
        } while (!boundaries.isEmpty());
        events.send(lane, FanoutChunk.allAfter(event, after));
    }
}
