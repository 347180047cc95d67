package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
        return send(request("GET", "/user/me", Map.of("authorization", token), Map.of()))
                        .statusCode()
                != 401;
    }

    /** The {@code data} of a successful answer. An empty body is not sent. */
    JsonNode call(String method, String path, Map<String, String> headers, Map<String, ?> body) {
        return dataOf(request(method, path, headers, body));
    }

    /** Uploads a photo for good, and returns the path that it is served at. */
    String upload(String token, byte[] photo) {
        var boundary = UUID.randomUUID().toString();
        var head = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"file\"; filename=\"photo\"\r\n\r\n";
        var tail = "\r\n--" + boundary + "--\r\n";
        var request = requestTo("/upload/blog?keep=true")
                .header("authorization", token)
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(HttpRequest.BodyPublishers.ofByteArrays(
                        List.of(head.getBytes(UTF_8), photo, tail.getBytes(UTF_8))));
        return "/imgs" + dataOf(request.build()).asString();
    }

    private JsonNode dataOf(HttpRequest request) {
        var response = send(request);
        if (response.statusCode() != 200) {
            throw new StackException("%s %s answered %d: %s"
                    .formatted(request.method(), request.uri().getPath(), response.statusCode(), response.body()));
        }
        return JsonMapper.shared().readTree(response.body()).path("data");
    }

    /** Sits out a short rate limit. */
    private HttpResponse<String> send(HttpRequest request) {
        for (int attempt = 1; ; attempt++) {
            var response = exchange(request);
            long seconds = response.headers().firstValueAsLong("Retry-After").orElse(Long.MAX_VALUE);
            if (response.statusCode() != 429 || seconds > LONGEST_WAIT_SECONDS || attempt == ATTEMPTS) {
                return response;
            }
            progress.accept("Waiting %d s for the rate limit on %s %s"
                    .formatted(seconds, request.method(), request.uri().getPath()));
            Poll.pause(Duration.ofSeconds(seconds));
        }
    }

    private HttpRequest.Builder requestTo(String path) {
        return HttpRequest.newBuilder(base.resolve(path))
                .timeout(TIMEOUT)
                .header("Accept-Language", "en")
                .header("X-Api-Style", "plain");
    }

    private HttpRequest request(String method, String path, Map<String, String> headers, Map<String, ?> body) {
        var request = requestTo(path);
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
