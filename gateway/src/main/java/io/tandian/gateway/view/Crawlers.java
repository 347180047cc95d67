package io.tandian.gateway.view;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;
import ua_parser.Parser;

/** Knows the crawlers and link previews that say what they are, by ua-parser's list. It is too slow for an event loop. */
final class Crawlers {

    /** Longer than any of them writes. It bounds what the list's patterns cost. */
    static final int MAX_AGENT_LENGTH = 256;

    private static final int MAX_KEPT = 5_000;

    private final Supplier<Parser> parser = SingletonSupplier.of(Parser::new);
    private final LoadingCache<String, Boolean> verdicts = Caffeine.newBuilder()
            .maximumSize(MAX_KEPT)
            .executor(Runnable::run)
            .build(agent -> parser.get().parseDevice(agent).family.equals("Spider"));

    boolean include(String userAgent) {
        return !userAgent.isEmpty() && verdicts.get(userAgent);
    }
}
