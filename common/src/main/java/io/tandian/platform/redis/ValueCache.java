package io.tandian.platform.redis;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.tandian.common.redis.SetKey;
import io.tandian.common.redis.ValueKey;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import tools.jackson.databind.json.JsonMapper;

/** JSON values and sets by id, as guarded indexes. That an id has no value is cached too, briefly. */
public final class ValueCache {

    private static final Index.Content ABSENT = new Index.Content("SET", List.of("null"), Duration.ofSeconds(30));

    private final Pipeline pipeline;
    private final Generation generation;
    private final IndexGuard guard;
    private final JsonMapper json;
    private final MeterRegistry meters;
    private final Map<String, Reads> reads = new ConcurrentHashMap<>();

    private record Reads(Counter hits, Counter misses) {}

    ValueCache(Pipeline pipeline, Generation generation, IndexGuard guard, JsonMapper json, MeterRegistry meters) {
        this.pipeline = pipeline;
        this.generation = generation;
        this.guard = guard;
        this.json = json;
        this.meters = meters;
    }

    /** For the key's owner: the values that exist, filling Redis from {@code mysql} where it lacks them. */
    public <V> Map<Long, V> getAll(
            ValueKey<V> key, Collection<Long> ids, Function<Collection<Long>, Map<Long, V>> mysql) {
        return new Cached<>(guard.getAll(new JsonIndex<>(key, mysql), ids), Set.of()).values();
    }

    /** For the key's owner: a value that always exists. */
    public <V> V get(ValueKey<V> key, long id, Supplier<V> mysql) {
        return requireNonNull(
                getAll(key, List.of(id), ids -> Map.of(id, mysql.get())).get(id));
    }

    /** For the key's owner, when a client chose the id: one that cannot exist reaches neither MySQL nor the cache. */
    public <V> Optional<V> find(
            ValueKey<V> key, long id, LongPredicate mightExist, Function<Collection<Long>, Map<Long, V>> mysql) {
        JsonIndex<V> index = new JsonIndex<>(key, mysql);
        Map<Long, Optional<V>> values = index.cached(List.of(id));
        if (values.isEmpty() && mightExist.test(id)) {
            values = guard.getMissing(index, List.of(id));
        }
        return values.getOrDefault(id, Optional.empty());
    }

    /** For the set's owner: its members, filling Redis from {@code mysql} if it lacks the set. */
    public Set<Long> getSet(SetKey key, long id, Supplier<Collection<Long>> mysql) {
        return guard.get(new SetIndex(this, key, mysql), id);
    }

    /** For another service: the values that exist, asking {@code owner} for those that Redis lacks. Writes nothing. */
    public <V> Map<Long, V> peekAll(ValueKey<V> key, Collection<Long> ids, Function<Set<Long>, Map<Long, V>> owner) {
        return lookup().ask(key, ids).get().orAsk(owner);
    }

    /** For any service: what Redis holds now, with no fallback. */
    public ValueLookup lookup() {
        return new ValueLookup(pipeline, generation, json, this::count);
    }

    private void count(String prefix, int asked, int found) {
        Reads counters = reads.computeIfAbsent(
                prefix,
                cache -> new Reads(
                        meters.counter("tandian.cache.reads", "cache", cache, "result", "hit"),
                        meters.counter("tandian.cache.reads", "cache", cache, "result", "miss")));
        counters.hits().increment(found);
        counters.misses().increment(asked - found);
    }

    private final class JsonIndex<V> implements Index<Long, Optional<V>> {

        private final ValueKey<V> key;
        private final Function<Collection<Long>, Map<Long, V>> source;

        JsonIndex(ValueKey<V> key, Function<Collection<Long>, Map<Long, V>> source) {
            this.key = key;
            this.source = source;
        }

        @Override
        public String name(Long id) {
            return key.name(id);
        }

        @Override
        public Map<Long, Optional<V>> cached(Collection<Long> ids) {
            return lookup().askAsOwner(key, ids).get().known();
        }

        @Override
        public Map<Long, Optional<V>> load(Collection<Long> ids) {
            Map<Long, V> found = source.apply(ids);
            return ids.stream().collect(toMap(identity(), id -> Optional.ofNullable(found.get(id))));
        }

        @Override
        public Index.Content content(Optional<V> value) {
            return value.map(present -> new Index.Content("SET", List.of(json.writeValueAsString(present))))
                    .orElse(ABSENT);
        }
    }
}
