package io.tandian.feed.inbox;

import static java.util.Objects.requireNonNull;

import io.tandian.common.blog.Position;
import io.tandian.common.blog.TimelineQuery;
import io.tandian.common.social.Followees;
import io.tandian.common.social.Follower;
import io.tandian.common.visibility.Reader;
import io.tandian.feed.client.BlogClient;
import io.tandian.feed.client.SocialClient;
import io.tandian.platform.load.Share;
import io.tandian.platform.redis.ValueCache;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/**
 * Each active reader's inbox: a window on their feed as of one follow version.
 *
 * <p>A read builds it, and builds it again when the version has changed; without reads it expires. Nothing else
 * creates one, and nothing merges or unmerges an author. It is first built only a page or two deep, which is all that most readers
 * look at, and in full when one of them scrolls past that.
 */
@Component
public class Inboxes {

    private static final int FIRST_DEPTH = 20;
    private static final int FULL_DEPTH = Integer.MAX_VALUE;

    /** After Redis is emptied every page needs MySQL. A few at a time finish sooner than all of them at once. */
    private final Share uncached = new Share("uncached feed pages", 8, 96);

    private final Windows windows;
    private final SentBoxes sentBoxes;
    private final PulledAuthors pulled;
    private final ValueCache published;
    private final SocialClient social;
    private final BlogClient blog;

    Inboxes(
            Windows windows,
            SentBoxes sentBoxes,
            PulledAuthors pulled,
            ValueCache published,
            SocialClient social,
            BlogClient blog) {
        this.windows = windows;
        this.sentBoxes = sentBoxes;
        this.pulled = pulled;
        this.published = published;
        this.social = social;
        this.blog = blog;
    }

    /**
     * Delivers a committed post by push, to followers who were listed after that commit. An inbox of another version is
     * rightly skipped: an older one will be rebuilt, and a newer one was built after the listing, so it has the post if
     * it should.
     */
    public void push(List<Follower> followers, Position post) {
        windows.add(
                followers.stream()
                        .map(each -> ref(each.userId(), each.followVersion()))
                        .toList(),
                post);
    }

    /**
     * The next entries of the reader's feed. Some may be deleted posts, but no delivered post is missing among them,
     * and fewer than {@code limit} means the end.
     */
    public List<Position> entriesAfter(long readerId, Position after, int limit) {
        Supplier<Followees> followees = SingletonSupplier.of(() -> social.followees(readerId));
        Slice cached = cached(readerId, followees, after, limit);
        List<Position> entries = new ArrayList<>(cached.entries());
        if (entries.size() >= limit) {
            return entries.subList(0, limit);
        }
        if (!cached.end()) {
            Position last = entries.isEmpty() ? after : entries.get(entries.size() - 1);
            int missing = limit - entries.size();
            entries.addAll(uncached.run(() -> timeline(followees.get(), last, missing)));
        }
        return entries;
    }

    /** The same straight from MySQL, without the entries that the reader may not see. */
    public List<Position> visibleEntriesAfter(Reader reader, Position after, int limit) {
        return uncached.run(() -> {
            List<Long> authorIds = social.followees(reader.id()).ids();
            return authorIds.isEmpty() ? List.of() : blog.timeline(new TimelineQuery(authorIds, after, limit, reader));
        });
    }

    /** Drops entries that a read found to be deleted posts. */
    public void forget(long readerId, Collection<Position> deleted) {
        windows.remove(name(readerId), deleted);
    }

    /** As much of the answer as the inbox and the sent boxes can vouch for. */
    private Slice cached(long readerId, Supplier<Followees> followees, Position after, int limit) {
        PulledAuthors.State state = pulled.state(readerId).orElse(null);
        if (state == null) {
            return Slice.UNKNOWN;
        }
        Windows.Ref inbox = ref(readerId, followVersion(readerId));
        Optional<Windows.Contents> contents = read(inbox, state, after, limit);
        if (contents.isEmpty()) {
            inbox = build(readerId, followees, state, Math.max(limit, FIRST_DEPTH));
            contents = read(inbox, state, after, limit);
        }
        // A build empties the inbox first. So blog-service must answer before one that still serves its first pages is
        // given up.
        if (contents.filter(Windows.Contents::tooShallow).isPresent()
                && !uncached.run(() -> timeline(followees.get(), after, 1)).isEmpty()) {
            inbox = build(readerId, followees, state, FULL_DEPTH);
            contents = read(inbox, state, after, limit);
        }
        if (contents.isEmpty()) {
            return Slice.UNKNOWN;
        }
        PulledFollowees pulledFollowees = PulledFollowees.parse(contents.get().metadata());
        if (pulledFollowees.asOf().size() < state.size()) {
            Optional<PulledFollowees> newer =
                    pulled.among(readerId, followees.get().ids(), state);
            if (newer.isEmpty() || followees.get().version() != inbox.version()) {
                return Slice.UNKNOWN;
            }
            pulledFollowees = newer.get();
            windows.replaceMetadata(inbox, contents.get().metadata(), pulledFollowees.toMetadata());
        }
        List<Slice> slices = new ArrayList<>(sentBoxes.read(pulledFollowees.authorIds(), after, limit));
        slices.add(contents.get().slice());
        return Slice.merge(slices);
    }

    private Optional<Windows.Contents> read(Windows.Ref inbox, PulledAuthors.State state, Position after, int limit) {
        return windows.read(List.of(inbox), after, limit)
                .get(0)
                .filter(contents -> PulledFollowees.parse(contents.metadata())
                        .asOf()
                        .epoch()
                        .equals(state.epoch()));
    }

    private Windows.Ref build(long readerId, Supplier<Followees> source, PulledAuthors.State state, int depth) {
        return uncached.run(() -> {
            Followees followees = source.get();
            Windows.Ref inbox = ref(readerId, followees.version());
            pulled.among(readerId, followees.ids(), state)
                    .ifPresent(pulledFollowees -> windows.build(
                            inbox,
                            pulledFollowees.toMetadata(),
                            depth,
                            limit -> timeline(followees, Position.START, limit)));
            return inbox;
        });
    }

    private List<Position> timeline(Followees followees, Position after, int limit) {
        return followees.ids().isEmpty() ? List.of() : blog.timeline(new TimelineQuery(followees.ids(), after, limit));
    }

    private long followVersion(long readerId) {
        return requireNonNull(published
                .peekAll(
                        Followees.VERSION_KEY,
                        List.of(readerId),
                        ids -> Map.of(readerId, social.followVersion(readerId)))
                .get(readerId));
    }

    private static Windows.Ref ref(long readerId, long followVersion) {
        return new Windows.Ref(name(readerId), followVersion);
    }

    private static String name(long readerId) {
        return "inbox:{" + readerId + "}";
    }
}
