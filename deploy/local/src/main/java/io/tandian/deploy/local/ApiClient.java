package io.tandian.deploy.local;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls the gateway, or a service, and opens the envelope. */
record ApiClient(URI base, Consumer<String> progress) {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final long LONGEST_WAIT_SECONDS = 60;
    private static final int ATTEMPTS = 5;

    String logIn(String phone, String code) {
        return call("POST", "/user/login", Map.of(), Map.of("phone", phone, "code", code))
                .asString();
    }

    boolean accepts(String token) {
        return send("GET", "/user/me", Map.of("authorization", token), Map.of()).statusCode() != 401;
    }

    /** The {@code data} of a successful answer. An empty body is not sent. */
    JsonNode call(String method, String path, Map<String, String> headers, Map<String, ?> body) {
        var response = send(method, path, headers, body);
        if (response.statusCode() != 200) {
            throw new StackException(
                    "%s %s answered %d: %s".formatted(method, path, response.statusCode(), response.body()));
        }
        return JsonMapper.shared().readTree(response.body()).path("data");
    }

    /** Sits out a short rate limit. */
    private HttpResponse<String> send(String method, String path, Map<String, String> headers, Map<String, ?> body) {
        var request = request(method, path, headers, body);
        for (int attempt = 1; ; attempt++) {
            var response = exchange(request);
            long seconds = response.headers().firstValueAsLong("Retry-After").orElse(Long.MAX_VALUE);
            if (response.statusCode() != 429 || seconds > LONGEST_WAIT_SECONDS || attempt == ATTEMPTS) {
                return response;
            }
            progress.accept("Waiting %d s for the rate limit on %s %s".formatted(seconds, method, path));
            Poll.pause(Duration.ofSeconds(seconds));
        }
    }

    private HttpRequest request(String method, String path, Map<String, String> headers, Map<String, ?> body) {
        var request = HttpRequest.newBuilder(base.resolve(path))
                .timeout(TIMEOUT)
                .header("Accept-Language", "en")
                .header("X-Api-Style", "plain");
        headers.forEach(request::header);
        if (body.isEmpty()) {
            return request.method(method, HttpRequest.BodyPublishers.noBody()).build();
        }
        return request.header("Content-Type", "application/json")
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofString(JsonMapper.shared().writeValueAsString(body)))
                .build();
    }

    private HttpResponse<String> exchange(HttpRequest request) {
        try {
            return Loopback.HTTP.send(request, HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new StackException("No answer from " + request.uri(), e);
        } catch (InterruptedException e) {
            throw StackException.interrupted(e);
        }
    }
}
