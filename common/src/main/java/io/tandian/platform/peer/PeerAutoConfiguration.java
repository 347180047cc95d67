package io.tandian.platform.peer;

import io.netty.util.NetUtil;
import io.tandian.common.identity.InternalSecret;
import io.tandian.platform.runtime.PlatformSettings;
import java.net.InetAddress;
import java.util.List;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.web.server.context.WebServerInitializedEvent;
import org.springframework.cloud.loadbalancer.annotation.LoadBalancerClients;
import org.springframework.cloud.loadbalancer.support.LoadBalancerClientFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** Finds the peers of a process, and warms it up. */
@AutoConfiguration
@LoadBalancerClients(defaultConfiguration = PeerConfiguration.class)
public class PeerAutoConfiguration {

    @Bean
    Peers peers(PlatformSettings settings, LoadBalancerClientFactory balancers) {
        return new Peers(settings.peers(), balancers);
    }

    @Bean
    WarmUp warmUp(InternalSecret secret, PlatformSettings settings, Peers peers) {
        return new WarmUp(secret, settings.warmUp(), () -> peers.missing().isEmpty());
    }

    /** It is no part of readiness: one outage must not spread. */
    @Bean
    HealthIndicator peerInstancesHealthIndicator(Peers peers, WarmUp warmUp) {
        return () -> {
            List<String> missing = peers.missing();
            return (missing.isEmpty() && warmUp.isComplete()
                            ? Health.up()
                            : Health.down().withDetail("missing", missing).withDetail("warm", warmUp.isComplete()))
                    .build();
        };
    }

    /** First, because a service registers with Nacos on the same event. The management server has a namespace. */
    @EventListener
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void warmUpBeforeRegistering(WebServerInitializedEvent event) {
        var context = event.getApplicationContext();
        if (context.getServerNamespace() != null) {
            return;
        }
        InetAddress bound = context.getEnvironment().getRequiredProperty("server.address", InetAddress.class);
        InetAddress own = bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound;
        context.getBean(WarmUp.class)
                .run("http://"
                        + NetUtil.toSocketAddressString(
                                own.getHostAddress(), event.getWebServer().getPort()));
    }
}
