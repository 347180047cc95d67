package io.tandian.social.follow;

import io.tandian.common.redis.SetKey;
import io.tandian.common.social.Followees;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.ValueCache;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/** Whom each user follows, as Redis Sets. */
@Component
class FolloweeSets {

    private final StringRedisTemplate redis;
    private final Generation generation;
    private final ValueCache cache;
    private final FollowMapper mapper;

    FolloweeSets(StringRedisTemplate redis, Generation generation, ValueCache cache, FollowMapper mapper) {
        this.redis = redis;
        this.generation = generation;
        this.cache = cache;
        this.mapper = mapper;
    }

    /** Those of the candidates whom the user follows. */
    Set<Long> among(long userId, Collection<Long> candidates) {
        return cache.lookup()
                .askAmong(Followees.SET_KEY, userId, candidates)
                .get()
                .orElseGet(
                        () -> candidates.stream().filter(all(userId)::contains).collect(Collectors.toSet()));
    }

    Set<Long> all(long userId) {
        return cache.getSet(Followees.SET_KEY, userId, () -> mapper.findFolloweeIds(userId));
    }

    Set<Long> intersection(long user, long other) {
        Set<Long> common = Objects.requireNonNull(redis.opsForSet().intersect(key(user), key(other))).stream()
                .map(Long::valueOf)
                .collect(Collectors.toCollection(HashSet::new));
        // This member proves that Redis held both sets.
        return common.remove(SetKey.PRESENT)
                ? common
                : all(user).stream().filter(all(other)::contains).collect(Collectors.toSet());
    }

    private String key(long userId) {
        return generation.key(Followees.SET_KEY.name(userId));
    }
}
