package io.tandian.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.springframework.cloud.client.discovery.event.InstancePreRegisteredEvent;

class WarmUpTest {

    @Test
    void everyPathIsAskedForAsNobodyEvenIfAllFail() throws IOException {
        List<String> asked = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            asked.add(exchange.getRequestURI() + " as "
                    + exchange.getRequestHeaders().getFirst(InternalHeaders.USER));
            exchange.sendResponseHeaders(503, -1);
            exchange.close();
        });
        server.start();
        try {
            new WarmUp(
                            "http://127.0.0.1:" + server.getAddress().getPort(),
                            new InternalSecret("s".repeat(32)),
                            List.of("/first", "/second?x=1"))
                    .onApplicationEvent(new InstancePreRegisteredEvent(this, null));
        } finally {
            server.stop(0);
        }
        assertThat(asked).containsExactly("/first as 0", "/second?x=1 as 0");
    }
}
