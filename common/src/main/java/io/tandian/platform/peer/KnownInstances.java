package io.tandian.platform.peer;

import io.tandian.platform.failure.FailureLog;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.springframework.cloud.client.ServiceInstance;
import org.springframework.cloud.loadbalancer.core.ServiceInstanceListSupplier;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * The one place that remembers a peer's instances. It keeps the last list that was not empty, so calls go on while
 * Nacos is down, and while a restarted Nacos waits for the instances to register again.
 */
final class KnownInstances implements ServiceInstanceListSupplier {

    private static final FailureLog failures = FailureLog.forRetries(KnownInstances.class);

    private final String peer;
    private final Flux<List<ServiceInstance>> cached;
    private volatile List<ServiceInstance> known = List.of();

    KnownInstances(String peer, Function<String, List<ServiceInstance>> registry, Duration freshFor) {
        this.peer = peer;
        this.cached = Mono.fromCallable(() -> refresh(registry))
                .subscribeOn(Schedulers.boundedElastic())
                .cache(freshFor)
                .flux();
    }

    @Override
    public String getServiceId() {
        return peer;
    }

    @Override
    public Flux<List<ServiceInstance>> get() {
        return cached;
    }

    private List<ServiceInstance> refresh(Function<String, List<ServiceInstance>> registry) {
        try {
            List<ServiceInstance> listed = registry.apply(peer);
            if (!listed.isEmpty()) {
                known = listed;
            }
        } catch (RuntimeException e) {
            failures.warn(e, "Could not look {} up, so its last known instances are used", peer);
        }
        return known;
    }
}
