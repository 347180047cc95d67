package io.tandian.platform.peer;

import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/**
 * Has a process answer a few reads of its own before it takes traffic. The first ones load classes and open
 * connections, which on a busy machine takes longer than callers wait. They are made as user 0, who does not exist.
 *
 * <p>If a peer has not started yet, the reads are repeated once it has, so that the calls to it are warm too.
 */
final class WarmUp implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(WarmUp.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration PEER_POLL = Duration.ofMillis(500);

    private final RestClient http;
    private final List<String> paths;
    private final BooleanSupplier peersAreUp;
    private final ScheduledExecutorService background =
            Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("warm-up-"));
    private volatile boolean complete;

    WarmUp(InternalSecret secret, List<String> paths, BooleanSupplier peersAreUp) {
        var requests = new SimpleClientHttpRequestFactory();
        requests.setConnectTimeout(TIMEOUT);
        requests.setReadTimeout(TIMEOUT);
        this.http = RestClient.builder()
                .requestFactory(requests)
                .defaultHeader(InternalHeaders.SECRET, secret.secret())
                .defaultHeader(InternalHeaders.USER, "0")
                .defaultHeader(InternalHeaders.ADMIN, "true")
                // The gateway drops the headers above, and looks this token up instead.
                .defaultHeader(HttpHeaders.AUTHORIZATION, "none")
                .build();
        this.paths = paths;
        this.peersAreUp = peersAreUp;
    }

    void run(String ownUrl) {
        boolean withPeers = peersAreUp.getAsBoolean();
        paths.forEach(path -> read(ownUrl + path));
        complete = withPeers;
        if (!withPeers) {
            background.execute(() -> repeatWithPeers(ownUrl));
        }
    }

    /** Whether the reads have been made with every peer present. */
    boolean isComplete() {
        return complete;
    }

    @Override
    public void close() {
        background.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for it: isComplete reports the outcome.
    private void repeatWithPeers(String ownUrl) {
        if (peersAreUp.getAsBoolean()) {
            run(ownUrl);
        } else {
            background.schedule(() -> repeatWithPeers(ownUrl), PEER_POLL.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void read(String url) {
        try {
            http.get().uri(URI.create(url)).retrieve().toBodilessEntity();
        } catch (RestClientException e) {
            // A refusal warms as well, and an outage must not keep a process from starting.
            log.debug("Warming up with {}", url, e);
        }
    }
}
