package io.tandian.platform.redis;

import io.tandian.common.redis.SetKey;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One set of ids, with {@link SetKey#PRESENT} added to it in Redis. */
record SetIndex(ValueCache cache, SetKey key, Supplier<Collection<Long>> mysql) implements Index<Long, Set<Long>> {

    @Override
    public String name(Long id) {
        return key.name(id);
    }

    @Override
    public Map<Long, Set<Long>> cached(Collection<Long> ids) {
        Map<Long, Set<Long>> sets = new HashMap<>();
        ids.forEach(id -> cache.lookup().askMembers(key, id).get().ifPresent(members -> sets.put(id, members)));
        return sets;
    }

    @Override
    public Map<Long, Set<Long>> load(Collection<Long> ids) {
        return ids.stream().collect(Collectors.toMap(id -> id, id -> Set.copyOf(mysql.get())));
    }

    @Override
    public Index.Content content(Set<Long> members) {
        return new Index.Content(
                "SADD",
                Stream.concat(Stream.of(SetKey.PRESENT), members.stream()).toList());
    }
}
