package io.tandian.platform.web;

import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.cloud.client.discovery.event.InstancePreRegisteredEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/**
 * Has a replica answer a few reads of its own before it registers. The first ones load classes and open
 * connections, which on a busy machine takes longer than the gateway waits. They are made as user 0, who is nobody.
 */
final class WarmUp implements ApplicationListener<InstancePreRegisteredEvent> {

    private static final Logger log = LoggerFactory.getLogger(WarmUp.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final RestClient self;
    private final List<String> paths;

    WarmUp(String ownUrl, InternalSecret secret, List<String> paths) {
        var requests = new SimpleClientHttpRequestFactory();
        requests.setConnectTimeout(PATIENCE);
        requests.setReadTimeout(PATIENCE);
        this.self = RestClient.builder()
                .requestFactory(requests)
                .baseUrl(ownUrl)
                .defaultHeader(InternalHeaders.SECRET, secret.secret())
                .defaultHeader(InternalHeaders.USER, "0")
                .defaultHeader(InternalHeaders.ADMIN, "true")
                .build();
        this.paths = paths;
    }

    @Override
    public void onApplicationEvent(InstancePreRegisteredEvent event) {
        for (String path : paths) {
            try {
                self.get().uri(path).retrieve().toBodilessEntity();
            } catch (RestClientException e) {
                // A refusal warms as well, and an outage must not keep a replica from starting.
                log.debug("Warming up with {}: {}", path, e.toString());
            }
        }
    }
}
