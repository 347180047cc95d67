package io.tandian.blog.post;

import static java.util.stream.Collectors.toMap;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.redis.IndexGuard;
import io.tandian.common.redis.ValueCache;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Live posts by id, and the lock under which one changes. */
@Service
public class Posts {

    private final PostMapper mapper;
    private final ValueCache cache;
    private final IndexGuard guard;

    Posts(PostMapper mapper, ValueCache cache, IndexGuard guard) {
        this.mapper = mapper;
        this.cache = cache;
        this.guard = guard;
    }

    public Post get(long id) {
        return getAll(List.of(id)).stream().findFirst().orElseThrow(() -> notFound(id));
    }

    public void requireExists(long id) {
        get(id);
    }

    /** Those of the posts that are live, in the order asked. */
    public List<Post> getAll(List<Long> ids) {
        Map<Long, Post> posts = cache.getAll(Post.KEY, ids, this::load);
        return ids.stream().map(posts::get).filter(Objects::nonNull).toList();
    }

    /** Locks the post until the transaction ends. Every change to a post, its likes or its comments starts here. */
    @Transactional(propagation = Propagation.MANDATORY)
    public Post lock(long id) {
        guard.changing(Post.KEY.name(id));
        return mapper.lock(id).orElseThrow(() -> notFound(id)).toPost();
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
