package io.tandian.platform.redis;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * A family of Redis keys, one for each id, that copy something from MySQL. {@link IndexGuard} keeps them right.
 *
 * @param <I> the id
 * @param <V> what one key holds
 */
public interface Index<I, V> {

    /** The key's name without its generation. It has a hash tag, because the guard's own keys share its slot. */
    String name(I id);

    /** The values that are in Redis now. */
    Map<I, V> cached(Collection<I> ids);

    /** The values from MySQL: one for every id. */
    Map<I, V> load(Collection<I> ids);

    /** How to write a value to its key. */
    Content content(V value);

    /** A command, such as {@code SADD}, and what follows the key in it. There is at least one argument. */
    record Content(String command, List<?> arguments, Duration life) {

        public Content(String command, List<?> arguments) {
            this(command, arguments, Duration.ofMinutes(30));
        }
    }
}
