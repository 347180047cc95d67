package io.tandian.social.follow;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.tandian.common.redis.SetKey;
import io.tandian.common.social.Followees;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.Index;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/** Whom each user follows, as Redis Sets. */
@Component
class FolloweeSets implements Index<Long, Set<Long>> {

    /** In an intersection it proves that Redis held both sets. */
    private static final String PRESENT = Long.toString(SetKey.PRESENT);

    private final StringRedisTemplate redis;
    private final Generation generation;
    private final IndexGuard guard;
    private final ValueCache cache;
    private final FollowMapper mapper;

    FolloweeSets(
            StringRedisTemplate redis, Generation generation, IndexGuard guard, ValueCache cache, FollowMapper mapper) {
        this.redis = redis;
        this.generation = generation;
        this.guard = guard;
        this.cache = cache;
        this.mapper = mapper;
    }

    /** Those of the candidates whom the user follows. */
    Set<Long> among(long userId, Collection<Long> candidates) {
        return cache.lookup()
                .askAmong(Followees.SET_KEY, userId, candidates)
                .get()
                .orElseGet(() -> candidates.stream()
                        .filter(guard.get(this, userId)::contains)
                        .collect(toSet()));
    }

    Set<Long> all(long userId) {
        return guard.get(this, userId);
    }

    Set<Long> intersection(long user, long other) {
        return idsIn(redis.opsForSet().intersect(key(user), key(other))).orElseGet(() -> {
            Set<Long> common = new HashSet<>(guard.get(this, user));
            common.retainAll(guard.get(this, other));
            return common;
        });
    }

    @Override
    public String name(Long userId) {
        return Followees.SET_KEY.name(userId);
    }

    @Override
    public Map<Long, Set<Long>> cached(Collection<Long> userIds) {
        Map<Long, Set<Long>> sets = new HashMap<>();
        userIds.forEach(
                id -> cache.lookup().askMembers(Followees.SET_KEY, id).get().ifPresent(ids -> sets.put(id, ids)));
        return sets;
    }

    @Override
    public Map<Long, Set<Long>> load(Collection<Long> userIds) {
        return userIds.stream().collect(toMap(identity(), id -> Set.copyOf(mapper.findFolloweeIds(id))));
    }

    @Override
    public Index.Content content(Set<Long> followees) {
        return new Index.Content(
                "SADD", Stream.concat(Stream.of(PRESENT), followees.stream()).toList());
    }

    private String key(long userId) {
        return generation.key(name(userId));
    }

    private static Optional<Set<Long>> idsIn(@Nullable Set<String> members) {
        return Optional.ofNullable(members)
                .filter(all -> all.contains(PRESENT))
                .map(all -> all.stream()
                        .filter(member -> !member.equals(PRESENT))
                        .map(Long::valueOf)
                        .collect(toSet()));
    }
}
