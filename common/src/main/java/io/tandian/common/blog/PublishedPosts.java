package io.tandian.common.blog;

import io.tandian.common.social.UserCard;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.redis.ValueLookup;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes pages of posts from nothing but the keys that blog-service and social-service publish, in two round trips.
 * An empty answer means that Redis lacks something, and that the owners must be asked.
 */
public class PublishedPosts {
    private final ValueCache cache;
    private final Clock clock;

    public PublishedPosts(ValueCache cache, Clock clock) {
        this.cache = cache;
        this.clock = clock;
    }

    /** Those of the posts that are live, in the order asked. */
    public Optional<List<BlogView>> find(List<Long> ids, long readerId) {
        Map<Long, Optional<Post>> posts = cache.lookup().ask(Post.KEY, ids).get();
        if (!posts.keySet().containsAll(ids)) {
            return Optional.empty();
        }
        return view(ids.stream().map(posts::get).flatMap(Optional::stream).toList(), readerId);
    }

    public Optional<List<BlogView>> view(List<Post> page, @Nullable Long readerId) {
        List<Long> likers =
                readerId != null && page.stream().anyMatch(post -> post.liked() > 0) ? List.of(readerId) : List.of();
        ValueLookup lookup = cache.lookup();
        var cards = lookup.ask(UserCard.KEY, page.stream().map(Post::userId).toList());
        var likes = lookup.ask(RecentLikes.KEY, likers);

        Optional<RecentLikes> liked = likers.isEmpty()
                ? Optional.of(new RecentLikes(0, Set.of()))
                : likes.get().getOrDefault(likers.get(0), Optional.empty());
        List<BlogView> views = new ArrayList<>();
        for (Post post : page) {
            Optional<UserCard> author = cards.get().getOrDefault(post.userId(), Optional.empty());
            if (author.isEmpty() || liked.isEmpty() || !liked.get().covers(post)) {
                return Optional.empty();
            }
            views.add(BlogView.of(post, author.get(), liked.get().postIds().contains(post.id()), clock));
        }
        return Optional.of(views);
    }
}
