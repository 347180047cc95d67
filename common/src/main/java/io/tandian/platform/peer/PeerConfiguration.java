package io.tandian.platform.peer;

import java.time.Duration;
import org.springframework.cloud.loadbalancer.core.ServiceInstanceListSupplier;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;

/** Goes into the context that the load balancer keeps for each peer. */
class PeerConfiguration {

    /** Well under the time for which a replica serves on after it has left Nacos. */
    private static final Duration FRESH_FOR = Duration.ofSeconds(1);

    @Bean
    ServiceInstanceListSupplier instances(ConfigurableApplicationContext peer) {
        return new KnownInstances(
                ServiceInstanceListSupplier.builder()
                        .withBlockingDiscoveryClient()
                        .build(peer),
                FRESH_FOR);
    }
}
