package io.tandian.feed.ranking;

import io.tandian.feed.pool.Author;
import io.tandian.feed.pool.Listing;
import io.tandian.feed.pool.Pool;
import io.tandian.feed.pool.PooledPost;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Gathers a few hundred posts from bounded sources, leaving out those that the filters refuse. */
final class Candidates {

    /** More than a scroll's 500 posts, since a page may still drop some. */
    static final int WANTED = 600;

    /** So that one author's flood cannot push the others out. */
    private static final int PER_AUTHOR = 30;

    private static final int TRENDING = 200;
    private static final int NEWEST = 100;
    private static final int PER_PERSONAL_SOURCE = 60;
    private static final int POSTS_OF_AN_AUTHOR = 10;
    private static final int FAVOURITE_AUTHORS = 20;
    private static final int FAVOURITE_TYPES = 3;
    private static final int SEARCHED_FOR_TYPES = 3_000;

    private final Pool pool;
    private final Listing listing;
    private final ReaderProfile reader;
    private final Set<Long> refusedIds = new HashSet<>();
    private final Set<PooledPost> chosen = new LinkedHashSet<>(2 * WANTED);
    private final Set<PooledPost> withheld = new LinkedHashSet<>();
    private final Map<Author, Integer> perAuthor = new HashMap<>();
    private int perAuthorLimit = PER_AUTHOR;
    private boolean takesShown;

    private Candidates(Pool pool, String city, ReaderProfile reader) {
        this.listing = pool.in(city);
        this.pool = pool;
        this.reader = reader;
        pool.likedBy(reader.id()).forEach(post -> refusedIds.add(post.id()));
        reader.likes().forEach(like -> refusedIds.add(like.postId()));
        reader.dismissals().forEach(dismissal -> refusedIds.add(dismissal.postId()));
    }

    static Candidates forYou(Pool pool, String city, Affinities near) {
        Candidates all = new Candidates(pool, city, near.reader);
        List<Long> types = Affinities.strongest(near.typeShares, FAVOURITE_TYPES, Comparator.naturalOrder());
        all.take(TRENDING, all.listing.trending());
        all.take(NEWEST, newestFirst(all.listing.posts()));
        all.take(PER_PERSONAL_SOURCE, all.newestBy(near.reader.followeeIds()));
        all.take(
                PER_PERSONAL_SOURCE,
                all.newestBy(
                        Affinities.strongest(near.recentAuthorLikes, FAVOURITE_AUTHORS, Comparator.naturalOrder())));
        all.take(PER_PERSONAL_SOURCE, Affinities.strongest(near.neighbourLikes, WANTED, PooledPost.OLDEST_FIRST));
        all.take(PER_PERSONAL_SOURCE, Affinities.strongest(near.followeeLikes, WANTED, PooledPost.OLDEST_FIRST));
        if (!types.isEmpty()) {
            all.take(
                    PER_PERSONAL_SOURCE,
                    newestFirst(Affinities.last(all.listing.posts(), SEARCHED_FOR_TYPES)),
                    post -> types.contains(post.typeId()));
        }
        return all.filled();
    }

    static Candidates trending(Pool pool, String city) {
        Candidates all = new Candidates(pool, city, ReaderProfile.GUEST);
        all.take(WANTED, all.listing.trending());
        return all.filled();
    }

    Collection<PooledPost> chosen() {
        return chosen;
    }

    /** Those that were passed over because a guest cannot see them. */
    Collection<PooledPost> withheld() {
        return withheld;
    }

    /** Only a small community runs short. Its readers then get the posts that they were shown, and more of each author's. */
    private Candidates filled() {
        take(WANTED, listing.trending());
        take(WANTED, newestFirst(listing.posts()));
        takesShown = true;
        for (; chosen.size() < WANTED && perAuthorLimit < 2 * WANTED; perAuthorLimit *= 2) {
            take(WANTED, newestFirst(listing.posts()));
        }
        return this;
    }

    private void take(int count, Iterable<PooledPost> source) {
        take(count, source, post -> true);
    }

    private void take(int count, Iterable<PooledPost> source, Predicate<PooledPost> wanted) {
        int enough = Math.min(WANTED, chosen.size() + count);
        for (Iterator<PooledPost> posts = source.iterator(); chosen.size() < enough && posts.hasNext(); ) {
            PooledPost post = posts.next();
            if (!wanted.test(post) || perAuthor.getOrDefault(post.author(), 0) >= perAuthorLimit || !isAllowed(post)) {
                continue;
            }
            if (pool.isWithheld(post)) {
                withheld.add(post);
            } else if ((takesShown || !reader.shownIds().contains(post.id())) && chosen.add(post)) {
                perAuthor.merge(post.author(), 1, Integer::sum);
            }
        }
    }

    private boolean isAllowed(PooledPost post) {
        return listing.includes(post)
                && post.authorId() != reader.id()
                && !reader.avoidedIds().contains(post.authorId())
                && !refusedIds.contains(post.id());
    }

    private List<PooledPost> newestBy(Collection<Long> authorIds) {
        return authorIds.stream()
                .flatMap(id -> Affinities.last(pool.postsBy(id), POSTS_OF_AN_AUTHOR).stream())
                .sorted(Comparator.comparingInt(PooledPost::newerPosts))
                .toList();
    }

    private static Iterable<PooledPost> newestFirst(List<PooledPost> oldestFirst) {
        return () -> IntStream.iterate(oldestFirst.size() - 1, i -> i >= 0, i -> i - 1)
                .mapToObj(oldestFirst::get)
                .iterator();
    }
}
