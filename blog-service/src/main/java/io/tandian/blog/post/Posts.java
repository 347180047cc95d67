package io.tandian.blog.post;

import static java.util.stream.Collectors.toMap;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.tandian.blog.image.PhotoSizes;
import io.tandian.blog.sight.Suspensions;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.BlogStateChanged;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostPhoto;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import io.tandian.common.visibility.Visibility;
import io.tandian.platform.bloom.IdFilter;
import io.tandian.platform.load.Share;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.StringUtils;
import org.springframework.util.function.SingletonSupplier;

/** Posts by id, and the lock under which one changes. */
@Service
public class Posts {

    private final LoadingCache<Long, Share> rows =
            Caffeine.newBuilder().weakValues().build(id -> Share.ofOneRow("post row"));

    private final PostMapper mapper;
    private final ValueCache cache;
    private final IndexGuard guard;
    private final IdFilter knownIds;
    private final PhotoSizes photoSizes;
    private final Suspensions suspensions;
    private final ShopPosts shopPosts;
    private final Outbox outbox;
    private final TransactionTemplate transaction;

    Posts(
            PostMapper mapper,
            ValueCache cache,
            IndexGuard guard,
            IdFilter knownIds,
            PhotoSizes photoSizes,
            Suspensions suspensions,
            ShopPosts shopPosts,
            Outbox outbox,
            TransactionTemplate transaction) {
        this.mapper = mapper;
        this.cache = cache;
        this.guard = guard;
        this.knownIds = knownIds;
        this.photoSizes = photoSizes;
        this.suspensions = suspensions;
        this.shopPosts = shopPosts;
        this.outbox = outbox;
        this.transaction = transaction;
    }

    /** For an id that a client chose. It is not yet what a reader may see, which {@code PostReader} decides. */
    public Optional<Post> find(long id) {
        return cache.find(Post.KEY, id, knownIds::mightContain, this::load);
    }

    /** Those of the posts that are not deleted, by id. */
    public Map<Long, Post> findAll(List<Long> ids) {
        return cache.getAll(Post.KEY, ids, this::load);
    }

    /**
     * Runs a change to a post, its likes or its comments, in a transaction that holds the post's lock.
     *
     * @param change is given the locked post, whose photos have no sizes
     * @param otherIndexes the names of indexes that the change affects, besides the post's own
     */
    public <T> T withLock(long id, Function<Post, T> change, String... otherIndexes) {
        if (!knownIds.mightContain(id)) {
            throw notFound(id);
        }
        return rows.get(id)
                .run(() -> transaction.execute(status -> {
                    guard.changing(StringUtils.addStringToArray(otherIndexes, Post.KEY.name(id)));
                    return change.apply(
                            mapper.lock(id).orElseThrow(() -> notFound(id)).toPost(UnaryOperator.identity()));
                }));
    }

    public void change(long id, Consumer<Post> change) {
        withLock(id, post -> {
            change.accept(post);
            return post;
        });
    }

    /** For the records that outlive a post. It holds the lock until the current transaction ends. */
    public void lockEvenIfDeleted(long id) {
        mapper.lockEvenIfDeleted(id);
    }

    /** The same in a transaction of its own, for a change that a deleted post needs too. */
    public void changeEvenIfDeleted(long id, Consumer<Post> change, String... otherIndexes) {
        transaction.executeWithoutResult(status -> {
            guard.changing(StringUtils.addStringToArray(otherIndexes, Post.KEY.name(id)));
            change.accept(mapper.lockEvenIfDeleted(id).orElseThrow().toPost(UnaryOperator.identity()));
        });
    }

    /** It never changes, so it can be read before the post is locked. */
    public long authorOf(long id) {
        return (knownIds.mightContain(id) ? mapper.findAuthor(id) : Optional.<Long>empty())
                .orElseThrow(() -> notFound(id));
    }

    /** The rule for who sees what, for a post that is locked. The author's suspension is looked up once, if at all. */
    public BiPredicate<Reader, Avoided> visibilityOf(Post locked) {
        Supplier<Boolean> suspended = SingletonSupplier.of(() -> suspensions.contains(locked.userId()));
        return (reader, blocks) -> Visibility.isVisible(reader, locked, author -> suspended.get(), blocks);
    }

    public void requireVisible(Reader reader, Avoided blocks, Post locked) {
        if (!visibilityOf(locked).test(reader, blocks)) {
            throw notFound(locked.id());
        }
    }

    /** Its entries stay in every index, so nothing has to be repaired when it comes back. */
    public void setState(Post locked, State state, @Nullable String reason) {
        if (state != locked.state() || !Objects.equals(reason, locked.reason())) {
            mapper.setState(locked.id(), state, reason);
            outbox.add(
                    BlogStateChanged.TYPE,
                    new BlogStateChanged(locked.id(), locked.userId(), state, mapper.stateVersion(locked.id())));
            shopPosts.changed(locked.id());
        }
    }

    /** Call this in the transaction that inserts the post. */
    void creating(long id) {
        knownIds.creating(List.of(id));
        // Someone may have asked for this id before it existed, and that answer may be cached.
        guard.changing(Post.KEY.name(id));
    }

    /** Returns the version for the event about this change. */
    public long countLikes(Post locked, int change) {
        mapper.count(locked.id(), change, 0);
        return mapper.reactionVersion(locked.id());
    }

    /** Returns the version for the event about this change. */
    public long countComments(Post locked, int change) {
        mapper.count(locked.id(), 0, change);
        return mapper.reactionVersion(locked.id());
    }

    private Map<Long, Post> load(Collection<Long> ids) {
        List<PostRow> rows =
                mapper.selectByIds(ids).stream().filter(row -> !row.deleted).toList();
        UnaryOperator<PostPhoto> sized = photoSizes.lookUp(rows.stream()
                .flatMap(row -> PostPhoto.pathsIn(row.images).stream())
                .toList());
        return rows.stream().collect(toMap(row -> row.id, row -> row.toPost(sized)));
    }

    public static ApiException notFound(long id) {
        return new ApiException(ErrorCode.BLOG_NOT_FOUND, id);
    }
}
