package io.tandian.platform.redis;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * What Redis held for some ids.
 *
 * @param known the value of each id that Redis held, which is empty if the id is known to have none
 * @param missing the ids that Redis lacked
 */
public record Cached<V>(Map<Long, Optional<V>> known, Set<Long> missing) {

    public boolean isComplete() {
        return missing.isEmpty();
    }

    /** The values that exist, of those that Redis held. */
    public Map<Long, V> values() {
        Map<Long, V> values = new HashMap<>();
        known.forEach((id, value) -> value.ifPresent(present -> values.put(id, present)));
        return values;
    }

    /** The values that exist, asking their owner for any that Redis lacked. */
    public Map<Long, V> orAsk(Function<Set<Long>, Map<Long, V>> owner) {
        Map<Long, V> values = values();
        if (!isComplete()) {
            values.putAll(owner.apply(missing));
        }
        return values;
    }
}
