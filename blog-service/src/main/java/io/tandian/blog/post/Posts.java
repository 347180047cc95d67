package io.tandian.blog.post;

import static java.util.stream.Collectors.toMap;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.Post;
import io.tandian.platform.bloom.IdFilter;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.StringUtils;

/** Live posts by id, and the lock under which one changes. */
@Service
public class Posts {

    private final PostMapper mapper;
    private final ValueCache cache;
    private final IndexGuard guard;
    private final IdFilter knownIds;
    private final TransactionTemplate transaction;

    Posts(PostMapper mapper, ValueCache cache, IndexGuard guard, IdFilter knownIds, TransactionTemplate transaction) {
        this.mapper = mapper;
        this.cache = cache;
        this.guard = guard;
        this.knownIds = knownIds;
        this.transaction = transaction;
    }

    public Post get(long id) {
        return cache.find(Post.KEY, id, knownIds::mightContain, this::load).orElseThrow(() -> notFound(id));
    }

    public void requireExists(long id) {
        get(id);
    }

    /** Those of the posts that are live, in the order asked. */
    public List<Post> getAll(List<Long> ids) {
        Map<Long, Post> posts = cache.getAll(Post.KEY, ids, this::load);
        return ids.stream().map(posts::get).filter(Objects::nonNull).toList();
    }

    /**
     * Runs a change to a post, its likes or its comments, in a transaction that holds the post's lock.
     *
     * @param otherIndexes the names of indexes that the change affects, besides the post's own
     */
    public <T> T withLock(long id, Function<Post, T> change, String... otherIndexes) {
        if (!knownIds.mightContain(id)) {
            throw notFound(id);
        }
        return transaction.execute(status -> {
            guard.changing(StringUtils.addStringToArray(otherIndexes, Post.KEY.name(id)));
            return change.apply(mapper.lock(id).orElseThrow(() -> notFound(id)).toPost());
        });
    }

    public void change(long id, Consumer<Post> change) {
        withLock(id, post -> {
            change.accept(post);
            return post;
        });
    }

    /** Call this in the transaction that inserts the post. */
    void creating(long id) {
        knownIds.creating(List.of(id));
        // Someone may have asked for this id before it existed, and that answer may be cached.
        guard.changing(Post.KEY.name(id));
    }

    public void countLikes(Post locked, int change) {
        mapper.count(locked.id(), change, 0);
    }

    public void countComments(Post locked, int change) {
        mapper.count(locked.id(), 0, change);
    }

    private Map<Long, Post> load(Collection<Long> ids) {
        return mapper.selectByIds(ids).stream()
                .filter(row -> !row.deleted)
                .collect(toMap(row -> row.id, PostRow::toPost));
    }

    private static ApiException notFound(long id) {
        return new ApiException(ErrorCode.BLOG_NOT_FOUND, id);
    }
}
