package io.tandian.platform.redis;

import static java.util.Objects.requireNonNull;

import io.tandian.common.redis.ValueKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.databind.json.JsonMapper;

/** Reads values of several families in one round trip: ask for all of them, and only then get the first. */
public final class ValueLookup {

    @FunctionalInterface
    interface Tally {
        void add(ValueKey<?> key, int asked, int found);
    }

    private final List<String> keys = new ArrayList<>();
    private final Supplier<List<String>> texts;
    private final Generation generation;
    private final JsonMapper json;
    private final Tally tally;

    ValueLookup(StringRedisTemplate redis, Generation generation, JsonMapper json, Tally tally) {
        this.texts =
                SingletonSupplier.of(() -> requireNonNull(redis.opsForValue().multiGet(keys)));
        this.generation = generation;
        this.json = json;
        this.tally = tally;
    }

    /** The answer leaves out the ids that Redis lacks, and is empty for an id that is known to have no value. */
    public <V> Supplier<Map<Long, Optional<V>>> ask(ValueKey<V> key, Collection<Long> ids) {
        Set<Long> distinct = new LinkedHashSet<>(ids);
        int first = keys.size();
        distinct.forEach(id -> keys.add(generation.key(key.name(id))));
        return SingletonSupplier.of(() -> {
            Map<Long, Optional<V>> values = new HashMap<>();
            int index = first;
            for (long id : distinct) {
                String text = texts.get().get(index++);
                if (text != null) {
                    values.put(id, Optional.ofNullable(json.readValue(text, key.type())));
                }
            }
            tally.add(key, distinct.size(), values.size());
            return values;
        });
    }
}
