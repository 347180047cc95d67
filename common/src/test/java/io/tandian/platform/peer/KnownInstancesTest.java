package io.tandian.platform.peer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.cloud.client.DefaultServiceInstance;
import org.springframework.cloud.client.ServiceInstance;
import org.springframework.cloud.loadbalancer.core.ServiceInstanceListSupplier;
import reactor.core.publisher.Flux;

class KnownInstancesTest {

    private static final ServiceInstance FIRST = new DefaultServiceInstance("1", "peer", "first", 1, false);
    private static final ServiceInstance SECOND = new DefaultServiceInstance("2", "peer", "second", 2, false);

    private final Registry registry = new Registry();

    @Test
    void anEmptyListKeepsTheLastInstancesAndAnyOtherReplacesThem() {
        var known = new KnownInstances(registry, Duration.ZERO);
        assertThat(known.get().blockFirst()).isEmpty();

        registry.listed = List.of(FIRST, SECOND);
        assertThat(known.get().blockFirst()).containsExactly(FIRST, SECOND);

        registry.listed = List.of();
        assertThat(known.get().blockFirst()).containsExactly(FIRST, SECOND);

        registry.listed = List.of(SECOND);
        assertThat(known.get().blockFirst()).containsExactly(SECOND);
    }

    @Test
    void theRegistryIsNotAskedWhileTheListIsFresh() {
        var known = new KnownInstances(registry, Duration.ofHours(1));
        registry.listed = List.of(FIRST);
        assertThat(known.get().blockFirst()).containsExactly(FIRST);

        registry.listed = List.of(SECOND);
        assertThat(known.get().blockFirst()).containsExactly(FIRST);
    }

    private static final class Registry implements ServiceInstanceListSupplier {

        List<ServiceInstance> listed = List.of();

        @Override
        public String getServiceId() {
            return "peer";
        }

        @Override
        public Flux<List<ServiceInstance>> get() {
            return Flux.defer(() -> Flux.just(listed));
        }
    }
}
