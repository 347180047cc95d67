package io.tandian.e2e.support;

import io.tandian.deploy.local.Part;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An HTTP request, written as "METHOD /path". It goes to the gateway unless told otherwise. */
public final class Request {

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** Requests that are sent in bulk have a client of their own, whose one thread would otherwise hold up the others. */
    private static final HttpClient BULK =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String method;
    private final String path;
    private final Map<String, String> headers = new HashMap<>();
    private BodyPublisher body = BodyPublishers.noBody();
    private int port = Tandian.STACK.port(Part.GATEWAY);

    private Request(String line) {
        method = line.substring(0, line.indexOf(' '));
        path = line.substring(line.indexOf(' ') + 1);
    }

    public static Request of(String line) {
        return new Request(line);
    }

    public Request to(int port) {
        this.port = port;
        return this;
    }

    public Request header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    /** A string is sent as it is, and anything else as its JSON. */
    public Request json(Object value) {
        String text = value instanceof String raw ? raw : JsonMapper.shared().writeValueAsString(value);
        return body("application/json", BodyPublishers.ofString(text));
    }

    public Request file(String field, byte[] bytes) {
        String head = "--cut\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"../photo.html\"\r\n\r\n";
        return body(
                "multipart/form-data; boundary=cut",
                BodyPublishers.concat(
                        BodyPublishers.ofString(head.formatted(field)),
                        BodyPublishers.ofByteArray(bytes),
                        BodyPublishers.ofString("\r\n--cut--\r\n")));
    }

    public Request body(String contentType, BodyPublisher body) {
        this.body = body;
        return header("Content-Type", contentType);
    }

    public Reply send() {
        try {
            return new Reply(toString(), HTTP.send(build(), HttpResponse.BodyHandlers.ofByteArray()));
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(toString(), e);
        }
    }

    public CompletableFuture<Reply> sendAsync() {
        return BULK.sendAsync(build(), HttpResponse.BodyHandlers.ofByteArray())
                .thenApply(response -> new Reply(toString(), response));
    }

    private HttpRequest build() {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .method(method, body)
                .timeout(Duration.ofMinutes(10));
        headers.forEach(request::header);
        return request.build();
    }

    /** Sends the request, which must succeed. */
    public JsonNode data() {
        return send().data();
    }

    /** Sends the request, which must succeed with a list of things that have ids. */
    public List<Long> ids() {
        return Reply.ids(data());
    }

    /** The ids on every page of a list that is paged by cursor. The path must have a query. */
    public List<Long> idsOnAllPages() {
        return allPages().stream().map(item -> item.required("id").asLong()).toList();
    }

    /** The items on those pages. */
    public List<JsonNode> allPages() {
        List<JsonNode> items = new ArrayList<>();
        String cursor = "";
        do {
            Request next = new Request(method + " " + path + "&cursor=" + cursor);
            next.headers.putAll(headers);
            JsonNode page = next.data();
            page.required("list").forEach(items::add);
            cursor = page.path("cursor").asString("");
        } while (!cursor.isEmpty());
        return items;
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
