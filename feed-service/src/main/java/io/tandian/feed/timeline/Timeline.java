package io.tandian.feed.timeline;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.PublishedPosts;
import io.tandian.feed.client.BlogClient;
import io.tandian.feed.inbox.Inboxes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Turns a feed's entries into full pages of live posts. */
@Service
public class Timeline {

    private static final int MAX_BATCH = 200;

    private record Item(Position position, BlogView post) {}

    private final Inboxes inboxes;
    private final PublishedPosts published;
    private final BlogClient blog;

    Timeline(Inboxes inboxes, PublishedPosts published, BlogClient blog) {
        this.inboxes = inboxes;
        this.published = published;
        this.blog = blog;
    }

    /** A page that is short, or absent, is the end of the feed. */
    public Optional<FeedPage> page(long readerId, FeedQuery query) {
        Position start = query.start();
        List<Item> items = new ArrayList<>();
        int skipped = 0;
        Position after = start;
        int batch = Math.min(query.skip() + query.limit(), MAX_BATCH);
        while (true) {
            List<Position> entries = inboxes.entriesAfter(readerId, after, batch);
            for (Item item : live(readerId, entries)) {
                if (skipped < query.skip() && item.position().time() == start.time()) {
                    skipped++;
                } else if (items.size() < query.limit()) {
                    items.add(item);
                }
            }
            if (items.size() == query.limit() || entries.size() < batch) {
                return items.isEmpty() ? Optional.empty() : Optional.of(pageOf(items, start, skipped));
            }
            after = entries.get(batch - 1);
            // A long run of deleted posts is crossed in few steps.
            batch = Math.min(batch * 4, MAX_BATCH);
        }
    }

    public Optional<Long> newestId(long readerId) {
        return page(readerId, new FeedQuery(null, null, null, 1))
                .map(page -> page.list().get(0).id());
    }

    private List<Item> live(long readerId, List<Position> entries) {
        if (entries.isEmpty()) {
            return List.of();
        }
        List<Long> ids = entries.stream().map(Position::id).toList();
        Map<Long, BlogView> posts = published.find(ids, readerId).orElseGet(() -> blog.posts(readerId, ids)).stream()
                .collect(toMap(BlogView::id, identity()));
        List<Item> live = new ArrayList<>();
        List<Position> deleted = new ArrayList<>();
        for (Position entry : entries) {
            BlogView post = posts.get(entry.id());
            if (post == null) {
                deleted.add(entry);
            } else {
                live.add(new Item(entry, post));
            }
        }
        if (!deleted.isEmpty()) {
            inboxes.forget(readerId, deleted);
        }
        return live;
    }

    /** The offset carries over while a tie goes on, so that a tie longer than a page does not loop. */
    private static FeedPage pageOf(List<Item> items, Position start, int skipped) {
        Position last = items.get(items.size() - 1).position();
        long tied = items.stream()
                .filter(item -> item.position().time() == last.time())
                .count();
        int offset = (int) tied + (last.time() == start.time() ? skipped : 0);
        return new FeedPage(items.stream().map(Item::post).toList(), last.time(), offset, FeedQuery.cursorOf(last));
    }
}
