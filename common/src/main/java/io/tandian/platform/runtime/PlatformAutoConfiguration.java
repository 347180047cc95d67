package io.tandian.platform.runtime;

import static java.util.Objects.requireNonNull;

import io.micrometer.tracing.Tracer;
import io.micrometer.tracing.propagation.Propagator;
import io.tandian.common.identity.InternalSecret;
import io.tandian.platform.peer.PeerConfiguration;
import io.tandian.platform.trace.Traces;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.cloud.loadbalancer.annotation.LoadBalancerClients;
import org.springframework.cloud.loadbalancer.support.LoadBalancerClientFactory;
import org.springframework.context.annotation.Bean;
import reactor.core.publisher.Mono;

/** Beans for the gateway and for every service. */
@AutoConfiguration
@LoadBalancerClients(defaultConfiguration = PeerConfiguration.class)
@EnableConfigurationProperties({PlatformSettings.class, InternalSecret.class})
public class PlatformAutoConfiguration {

    @Bean
    @ConditionalOnMissingBean
    Clock clock(PlatformSettings settings) {
        return Clock.system(settings.zone());
    }

    @Bean
    Traces traces(Tracer tracer, Propagator propagator) {
        return new Traces(tracer, propagator);
    }

    /** Asks the load balancer, as a real call would. It is no part of readiness: one outage must not spread. */
    @Bean
    HealthIndicator peerInstancesHealthIndicator(PlatformSettings settings, LoadBalancerClientFactory balancers) {
        return () -> {
            List<String> missing = settings.peers().stream()
                    .filter(peer -> !hasInstance(balancers, peer))
                    .toList();
            return (missing.isEmpty() ? Health.up() : Health.down().withDetail("missing", missing)).build();
        };
    }

    private static boolean hasInstance(LoadBalancerClientFactory balancers, String peer) {
        return Mono.from(requireNonNull(balancers.getInstance(peer)).choose())
                .blockOptional(Duration.ofSeconds(5))
                .filter(choice -> choice.hasServer())
                .isPresent();
    }
}
