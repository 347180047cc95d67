package io.tandian.deploy.local;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.json.JsonMapper;

/** As much of the API as the demo uses, with faults on demand. */
final class FakeGateway implements AutoCloseable {
    final Map<String, String> phonesByToken = new HashMap<>();
    final List<String> postKeys = new ArrayList<>();
    final List<String> commentKeys = new ArrayList<>();
    final List<String> shopNames = new ArrayList<>();
    final AtomicInteger codesSent = new AtomicInteger();
    final AtomicInteger uploads = new AtomicInteger();
    final Set<String> postImages = new HashSet<>();
    volatile String failingPath = "";
    volatile Optional<Integer> nextRetryAfter = Optional.empty();

    private final HttpServer server;

    FakeGateway() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::handle);
        server.start();
    }

    OperatorCodes codes() {
        return new OperatorCodes(client(), "secret");
    }

    ApiClient client() {
        return new ApiClient(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort()), line -> {});
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            var path = exchange.getRequestURI().getPath();
            boolean open = path.equals("/internal/login-codes") || path.equals("/user/login");
            if (nextRetryAfter.isPresent()) {
                exchange.getResponseHeaders()
                        .add("Retry-After", nextRetryAfter.get().toString());
                nextRetryAfter = Optional.empty();
                exchange.sendResponseHeaders(429, -1);
            } else if (path.equals(failingPath)) {
                exchange.sendResponseHeaders(503, -1);
            } else if (!open
                    && !phonesByToken.containsKey(exchange.getRequestHeaders().getFirst("authorization"))) {
                exchange.sendResponseHeaders(401, -1);
            } else {
                var answer = JsonMapper.shared().writeValueAsBytes(Map.of("data", data(exchange, path)));
                exchange.getResponseHeaders().add("Connection", "close");
                exchange.sendResponseHeaders(200, answer.length);
                exchange.getResponseBody().write(answer);
            }
        }
    }

    private Object data(HttpExchange exchange, String path) {
        if (path.equals("/upload/blog")) {
            return "/blogs/1/%d.jpg".formatted(uploads.incrementAndGet());
        }
        var body = JsonMapper.shared().readTree(exchange.getRequestBody());
        return switch (exchange.getRequestMethod() + " " + path.replaceAll("\\d+", "{id}")) {
            case "POST /internal/login-codes" -> "%06d".formatted(codesSent.incrementAndGet());
            case "POST /user/login" -> {
                var token = "token-" + body.path("code").asString();
                phonesByToken.put(token, body.path("phone").asString());
                yield token;
            }
            case "GET /user/me" -> Map.of("id", 1);
            case "POST /blog" -> {
                postImages.add(body.path("images").asString());
                yield idFor(exchange, postKeys);
            }
            case "POST /blog/{id}/comments" -> idFor(exchange, commentKeys);
            case "GET /shop/of/name" -> {
                int index = shopNames.indexOf(exchange.getRequestURI()
                        .getQuery()
                        .substring("name=".length())
                        .replace('+', ' '));
                yield index < 0 ? List.of() : List.of(Map.of("id", index + 1));
            }
            case "POST /shop" -> {
                shopNames.add(body.path("name").asString());
                yield shopNames.size();
            }
            case "GET /stats/uv" -> Map.of("days", List.of(Map.of("date", "2026-01-01")));
            default -> true;
        };
    }

    private static int idFor(HttpExchange exchange, List<String> knownKeys) {
        var key = exchange.getRequestHeaders().getFirst("Idempotency-Key");
        if (key == null || !knownKeys.contains(key)) {
            knownKeys.add(key);
        }
        return knownKeys.indexOf(key) + 1;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
