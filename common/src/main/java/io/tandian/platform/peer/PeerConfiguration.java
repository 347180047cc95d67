package io.tandian.platform.peer;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import org.springframework.cloud.client.discovery.DiscoveryClient;
import org.springframework.cloud.loadbalancer.core.ServiceInstanceListSupplier;
import org.springframework.cloud.loadbalancer.support.LoadBalancerClientFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;

/** Goes into the context that the load balancer keeps for each peer. */
class PeerConfiguration {

    /** Well under the time for which a replica serves on after it has left Nacos. */
    private static final Duration FRESH_FOR = Duration.ofSeconds(1);

    @Bean
    ServiceInstanceListSupplier instances(Environment environment, DiscoveryClient discovery) {
        return new KnownInstances(
                requireNonNull(LoadBalancerClientFactory.getName(environment)), discovery::getInstances, FRESH_FOR);
    }
}
