package io.tandian.gateway.peer;

import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import java.time.Duration;
import org.springframework.cloud.client.loadbalancer.reactive.ReactorLoadBalancerExchangeFilterFunction;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

/** Calls a service's internal route, at an address such as {@code http://social-service/internal/unread}. */
@Component
public class Services {

    private final WebClient client;

    Services(ReactorLoadBalancerExchangeFilterFunction balancer, InternalSecret secret) {
        this.client = WebClient.builder()
                .filter(balancer)
                .defaultHeader(InternalHeaders.SECRET, secret.secret())
                .build();
    }

    public <T> Mono<T> get(String address, Class<T> answer) {
        return client.get().uri(address).retrieve().bodyToMono(answer);
    }

    /** The service drops the request too, once the time is up. */
    public <T> Mono<T> post(String address, Object body, Class<T> answer, Duration timeout) {
        return client.post()
                .uri(address)
                .header(InternalHeaders.TIME_LEFT, Long.toString(timeout.toMillis()))
                .bodyValue(body)
                .retrieve()
                .bodyToMono(answer)
                .timeout(timeout);
    }
}
