package io.tandian.platform.peer;

import java.time.Duration;
import java.util.List;
import org.springframework.cloud.client.ServiceInstance;
import org.springframework.cloud.loadbalancer.core.DelegatingServiceInstanceListSupplier;
import org.springframework.cloud.loadbalancer.core.ServiceInstanceListSupplier;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/**
 * A peer's instances as the registry last listed any. A restarted Nacos knows of none until they register again, and
 * its client's own protection covers only pushes, not the answer to a renewed subscription.
 */
final class KnownInstances extends DelegatingServiceInstanceListSupplier {

    private final Flux<List<ServiceInstance>> cached;
    private volatile List<ServiceInstance> known = List.of();

    KnownInstances(ServiceInstanceListSupplier registry, Duration freshFor) {
        super(registry);
        this.cached = registry.get()
                .subscribeOn(Schedulers.boundedElastic())
                .next()
                .map(this::remember)
                .cache(freshFor)
                .flux();
    }

    @Override
    public Flux<List<ServiceInstance>> get() {
        return cached;
    }

    private List<ServiceInstance> remember(List<ServiceInstance> listed) {
        if (!listed.isEmpty()) {
            known = listed;
        }
        return known;
    }
}
