package io.tandian.platform.redis;

import reactor.core.publisher.Mono;

/** The part of {@link Generation} that never blocks, for the gateway. */
@FunctionalInterface
public interface Generations {

    /** The generation of the master that holds the key. */
    Mono<String> of(String key);
}
