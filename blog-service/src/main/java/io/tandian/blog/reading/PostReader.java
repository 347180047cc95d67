package io.tandian.blog.reading;

import io.tandian.blog.client.ShopCards;
import io.tandian.blog.client.Users;
import io.tandian.blog.like.Likes;
import io.tandian.blog.post.Posts;
import io.tandian.common.blog.BlogAssembler;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostFacts;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.blog.PostViews;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import io.tandian.platform.reading.CachedFacts;
import io.tandian.platform.reading.PostCache;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/**
 * The one path from post ids to what a reader sees. It takes what it can from Redis and asks each owner once for the
 * rest, so it takes the same number of steps for any number of posts.
 */
@Service
public class PostReader {

    private final Posts posts;
    private final PostCache cache;
    private final Users users;
    private final ShopCards shops;
    private final Likes likes;
    private final Clock clock;

    PostReader(Posts posts, PostCache cache, Users users, ShopCards shops, Likes likes, Clock clock) {
        this.posts = posts;
        this.cache = cache;
        this.users = users;
        this.shops = shops;
        this.likes = likes;
        this.clock = clock;
    }

    /** For the routes that list what belongs to a post. Returns the reader's blocks, which that list needs too. */
    public Avoided requireVisible(Reader reader, long id) {
        Post post = posts.find(id).orElseThrow(() -> Posts.notFound(id));
        Avoided blocks = users.blocksOf(reader);
        if (!Visibility.isVisible(
                reader,
                post,
                author -> users.cardsOf(List.of(author)).apply(author).hasSuspension(),
                blocks)) {
            throw Posts.notFound(id);
        }
        return blocks;
    }

    /** For an id that a client chose. */
    BlogView one(Reader reader, long id) {
        Map<Long, Post> found = posts.find(id).map(post -> Map.of(id, post)).orElse(Map.of());
        return assemble(PostQuery.of(reader, List.of(id)), found).visible().stream()
                .findFirst()
                .orElseThrow(() -> Posts.notFound(id));
    }

    /** Those of the posts that the reader may see, in the order asked. */
    public List<BlogView> list(Reader reader, List<Long> ids) {
        return read(PostQuery.of(reader, ids)).visible();
    }

    public PostViews read(PostQuery query) {
        return assemble(query, posts.findAll(query.ids()));
    }

    private PostViews assemble(PostQuery query, Map<Long, Post> found) {
        CachedFacts cached = cache.factsOf(query, found.values());
        Users.Authors authors = users.authorsOf(query, cached);
        PostFacts facts = new PostFacts(
                authors.cards(),
                shops.complete(cached.shops()),
                cached.likedPostIds()
                        .orElseGet(() -> likes.likedBy(query.reader().id(), found.values())),
                authors.followedIds(),
                authors.avoided());
        return BlogAssembler.assemble(query, found, facts, clock);
    }
}
