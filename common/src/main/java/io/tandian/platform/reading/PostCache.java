package io.tandian.platform.reading;

import static java.util.stream.Collectors.toSet;

import io.tandian.common.blog.BlogAssembler;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.blog.PostViews;
import io.tandian.common.blog.RecentLikes;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.social.Followees;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.redis.Cached;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.redis.ValueLookup;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The part of the read path that needs only Redis. A service that uses it imports this class. */
public class PostCache {

    private final ValueCache cache;
    private final Clock clock;

    public PostCache(ValueCache cache, Clock clock) {
        this.cache = cache;
        this.clock = clock;
    }

    /** Answers in two round trips if every key is a hit. Otherwise it gives nothing, and blog-service must be asked. */
    public Optional<PostViews> read(PostQuery query) {
        Cached<Post> cached = cache.lookup().ask(Post.KEY, query.ids()).get();
        if (!cached.isComplete()) {
            return Optional.empty();
        }
        Map<Long, Post> posts = cached.values();
        return factsOf(query, posts.values())
                .ifComplete()
                .map(facts -> BlogAssembler.assemble(query, posts, facts, clock));
    }

    /** One round trip, for any number of posts. */
    public CachedFacts factsOf(PostQuery query, Collection<Post> posts) {
        Set<Long> authorIds = posts.stream().map(Post::userId).collect(toSet());
        ValueLookup lookup = cache.lookup();
        var authors = lookup.ask(UserCard.KEY, authorIds);
        var shops = lookup.ask(
                ShopCard.KEY,
                posts.stream().map(Post::shopId).filter(Objects::nonNull).toList());
        var liked = askLiked(lookup, query.reader(), posts);
        Reader reader = query.reader();
        List<Long> others = reader.isGuest()
                ? List.of()
                : authorIds.stream().filter(id -> id != reader.id()).toList();
        boolean isFeed = query.purpose() == PostQuery.Purpose.FEED;
        var followed = lookup.askAmong(Followees.SET_KEY, reader.id(), isFeed ? List.of() : others);
        var blocked =
                lookup.askAmong(Avoided.BLOCKED_KEY, reader.id(), isFeed || !reader.heedsBlocks() ? List.of() : others);
        var muted = lookup.askAmong(Avoided.MUTED_KEY, reader.id(), query.heedsMutes() ? others : List.of());
        return new CachedFacts(
                authors.get(),
                shops.get(),
                liked.get(),
                isFeed ? Optional.of(authorIds) : followed.get(),
                blocked.get().flatMap(blocks -> muted.get().map(mutes -> new Avoided(blocks, mutes))));
    }

    private static Supplier<Optional<Set<Long>>> askLiked(ValueLookup lookup, Reader reader, Collection<Post> posts) {
        if (reader.isGuest() || posts.stream().allMatch(post -> post.liked() == 0)) {
            return () -> Optional.of(Set.of());
        }
        var recent = lookup.ask(RecentLikes.KEY, List.of(reader.id()));
        return () -> Optional.ofNullable(recent.get().values().get(reader.id()))
                .filter(likes -> posts.stream().allMatch(likes::covers))
                .map(RecentLikes::postIds);
    }
}
