package io.tandian.platform.peer;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import org.springframework.cloud.loadbalancer.core.ServiceInstanceListSupplier;
import org.springframework.cloud.loadbalancer.support.LoadBalancerClientFactory;
import reactor.core.publisher.Mono;

/** The services that this process calls. */
final class Peers {

    private static final Duration TIMEOUT = Duration.ofSeconds(5);

    private final List<String> names;
    private final LoadBalancerClientFactory balancers;

    Peers(List<String> names, LoadBalancerClientFactory balancers) {
        this.names = names;
        this.balancers = balancers;
    }

    /** Those that have no known instance. It asks the list that the load balancer chooses from. */
    List<String> missing() {
        return names.stream().filter(name -> !hasInstance(name)).toList();
    }

    private boolean hasInstance(String name) {
        return requireNonNull(balancers.getInstance(name, ServiceInstanceListSupplier.class))
                .get()
                .next()
                .timeout(TIMEOUT, Mono.empty())
                .blockOptional()
                .filter(instances -> !instances.isEmpty())
                .isPresent();
    }
}
