package io.tandian.feed.timeline;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.blog.PostViews;
import io.tandian.common.visibility.Reader;
import io.tandian.feed.client.Posts;
import io.tandian.feed.inbox.Inboxes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Turns a feed's entries into full pages of the posts that the reader may see. */
@Service
public class Timeline {

    private static final int MAX_BATCH = 200;

    /** Once a page has met this many, MySQL leaves the rest out. So a banned author's thousands of posts cost one query. */
    private static final int MAX_OUT_OF_SIGHT = 20;

    private record Item(Position position, BlogView post) {}

    private final Inboxes inboxes;
    private final Posts posts;

    Timeline(Inboxes inboxes, Posts posts) {
        this.inboxes = inboxes;
        this.posts = posts;
    }

    /** A page that is short, or absent, is the end of the feed. */
    public Optional<FeedPage> page(Reader reader, FeedQuery query) {
        Position start = query.start();
        List<Item> items = new ArrayList<>();
        int skipped = 0;
        int outOfSight = 0;
        Position after = start;
        int batch = Math.min(query.skip() + query.limit(), MAX_BATCH);
        while (true) {
            List<Position> entries = outOfSight < MAX_OUT_OF_SIGHT
                    ? inboxes.entriesAfter(reader.id(), after, batch)
                    : inboxes.visibleEntriesAfter(reader, after, batch);
            PostViews views = read(reader, entries);
            outOfSight +=
                    entries.size() - views.visible().size() - views.deletedIds().size();
            for (Item item : itemsOf(entries, views)) {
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

    public Optional<Long> newestId(Reader reader) {
        return page(reader, new FeedQuery(null, null, null, 1))
                .map(page -> page.list().get(0).id());
    }

    /** Drops deleted posts from the inbox. One that is only out of sight stays, since it may come back. */
    private PostViews read(Reader reader, List<Position> entries) {
        if (entries.isEmpty()) {
            return new PostViews(List.of(), Set.of());
        }
        PostQuery query =
                PostQuery.ofFeed(reader, entries.stream().map(Position::id).toList());
        PostViews views = posts.read(query);
        List<Position> deleted = entries.stream()
                .filter(entry -> views.deletedIds().contains(entry.id()))
                .toList();
        if (!deleted.isEmpty()) {
            inboxes.forget(reader.id(), deleted);
        }
        return views;
    }

    private static List<Item> itemsOf(List<Position> entries, PostViews views) {
        Map<Long, BlogView> byId = views.visible().stream().collect(toMap(BlogView::id, identity()));
        return entries.stream()
                .filter(entry -> byId.containsKey(entry.id()))
                .map(entry -> new Item(entry, requireNonNull(byId.get(entry.id()))))
                .toList();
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
