package io.tandian.platform.peer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.cloud.client.DefaultServiceInstance;
import org.springframework.cloud.client.ServiceInstance;

class KnownInstancesTest {

    private static final ServiceInstance FIRST = new DefaultServiceInstance("1", "peer", "first", 1, false);
    private static final ServiceInstance SECOND = new DefaultServiceInstance("2", "peer", "second", 2, false);

    private List<ServiceInstance> listed = List.of();
    private boolean registryIsDown;

    @Test
    void anEmptyListKeepsTheLastInstancesAndAnyOtherReplacesThem() {
        var known = new KnownInstances("peer", this::lookUp, Duration.ZERO);
        assertThat(known.get().blockFirst()).isEmpty();

        listed = List.of(FIRST, SECOND);
        assertThat(known.get().blockFirst()).containsExactly(FIRST, SECOND);

        listed = List.of();
        assertThat(known.get().blockFirst()).containsExactly(FIRST, SECOND);

        listed = List.of(SECOND);
        assertThat(known.get().blockFirst()).containsExactly(SECOND);
    }

    @Test
    void aRegistryThatFailsKeepsTheLastInstances() {
        var known = new KnownInstances("peer", this::lookUp, Duration.ZERO);
        listed = List.of(FIRST);
        assertThat(known.get().blockFirst()).containsExactly(FIRST);

        registryIsDown = true;
        assertThat(known.get().blockFirst()).containsExactly(FIRST);
    }

    @Test
    void theRegistryIsNotAskedWhileTheListIsFresh() {
        var known = new KnownInstances("peer", this::lookUp, Duration.ofHours(1));
        listed = List.of(FIRST);
        assertThat(known.get().blockFirst()).containsExactly(FIRST);

        listed = List.of(SECOND);
        assertThat(known.get().blockFirst()).containsExactly(FIRST);
    }

    private List<ServiceInstance> lookUp(String peer) {
        if (registryIsDown) {
            throw new IllegalStateException("Nacos is down");
        }
        return listed;
    }
}
