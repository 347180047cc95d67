package io.tandian.blog.like;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.blog.like.LikeMapper.Liker;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.Index;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.ZSetOperations;
import org.springframework.stereotype.Component;

/** Each post's earliest likers, as a sorted set scored by time. It holds only those shown, so a reload costs little. */
@Component
class LikerIndex implements Index<Long, List<Liker>> {

    static final int SHOWN = 5;

    /** In every set and no user's id, so that a post with no likes has a set too. */
    private static final Liker PRESENT = new Liker(0, 0);

    private final StringRedisTemplate redis;
    private final Generation generation;
    private final LikeMapper mapper;

    LikerIndex(StringRedisTemplate redis, Generation generation, LikeMapper mapper) {
        this.redis = redis;
        this.generation = generation;
        this.mapper = mapper;
    }

    @Override
    public String name(Long postId) {
        return "likers:{" + postId + "}";
    }

    @Override
    public Map<Long, List<Liker>> cached(Collection<Long> postIds) {
        Map<Long, List<Liker>> found = new HashMap<>();
        for (long postId : postIds) {
            var members = requireNonNull(redis.opsForZSet().rangeWithScores(generation.key(name(postId)), 0, -1));
            if (!members.isEmpty()) {
                found.put(postId, likersIn(members));
            }
        }
        return found;
    }

    @Override
    public Map<Long, List<Liker>> load(Collection<Long> postIds) {
        return postIds.stream().collect(toMap(identity(), postId -> mapper.findEarliest(postId, SHOWN)));
    }

    @Override
    public Index.Content content(List<Liker> likers) {
        return new Index.Content(
                "ZADD",
                Stream.concat(Stream.of(PRESENT), likers.stream())
                        .flatMap(liker -> Stream.of(liker.likedAt(), liker.userId()))
                        .toList());
    }

    /** Sorted again, because Redis breaks ties by text and MySQL by number. */
    private static List<Liker> likersIn(Set<ZSetOperations.TypedTuple<String>> members) {
        return members.stream()
                .map(member -> new Liker(
                        Long.parseLong(requireNonNull(member.getValue())),
                        requireNonNull(member.getScore()).longValue()))
                .filter(liker -> !liker.equals(PRESENT))
                .sorted(Comparator.comparingLong(Liker::likedAt).thenComparingLong(Liker::userId))
                .toList();
    }
}
