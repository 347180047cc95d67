package io.tandian.e2e.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands in for an OTLP collector. It keeps each export as it came: protobuf holds ids and names as plain bytes. */
public final class Collector {
    private final List<String> exports = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    Collector() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/v1/traces", exchange -> {
            exports.add(new String(exchange.getRequestBody().readAllBytes(), ISO_8859_1));
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        server.start();
    }

    String endpoint() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1/traces";
    }

    /** Whether one export has both the trace and the text, such as the name of a service or of a span. */
    public boolean hasSeen(String traceId, String text) {
        String id = new String(HexFormat.of().parseHex(traceId), ISO_8859_1);
        return exports.stream().anyMatch(export -> export.contains(id) && export.contains(text));
    }
}
