package io.tandian.platform.peer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WarmUpTest {

    private final List<String> asked = new CopyOnWriteArrayList<>();
    private final AtomicBoolean peersAreUp = new AtomicBoolean(true);
    private final WarmUp warmUp =
            new WarmUp(new InternalSecret("s".repeat(32)), List.of("/first", "/second?x=1"), peersAreUp::get);
    private HttpServer server;

    @BeforeEach
    void refuseEverything() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI() + " as "
                    + exchange.getRequestHeaders().getFirst(InternalHeaders.USER));
            exchange.sendResponseHeaders(503, -1);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        warmUp.close();
        server.stop(0);
    }

    @Test
    void everyPathIsAskedForAsNobodyEvenIfAllFail() {
        warmUp.run(url());

        assertThat(asked).containsExactly("/first as 0", "/second?x=1 as 0");
        assertThat(warmUp.isComplete()).isTrue();
    }

    @Test
    void theReadsAreRepeatedOnceAMissingPeerHasStarted() {
        peersAreUp.set(false);
        warmUp.run(url());
        assertThat(asked).hasSize(2);
        assertThat(warmUp.isComplete()).isFalse();

        peersAreUp.set(true);
        await().until(warmUp::isComplete);
        assertThat(asked).hasSize(4);
    }

    private String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }
}
