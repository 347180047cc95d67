package io.tandian.e2e.bench;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Single requests, for what wrk does not do. */
record Api(URI url) {

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    /** The answer's {@code data}. Anything but a success fails. */
    JsonNode send(Request request) {
        HttpRequest http = HttpRequest.newBuilder(URI.create(url + request.path()))
                .method(request.method(), HttpRequest.BodyPublishers.ofString(request.body()))
                .header("authorization", DataSet.token(request.user()))
                .header("content-type", "application/json")
                .timeout(Duration.ofMinutes(5))
                .build();
        String call = request.method() + " " + http.uri();
        try {
            HttpResponse<String> response = HTTP.send(http, HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() != 200 || !response.body().contains("\"success\":true")) {
                throw new BenchException(
                        "%s answered %d %.300s".formatted(call, response.statusCode(), response.body()));
            }
            return JsonMapper.shared().readTree(response.body()).path("data");
        } catch (IOException | JacksonException e) {
            throw new BenchException(call + " failed", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BenchException("Interrupted", e);
        }
    }

    /** False if the request was refused for lack of capacity, or of a search index. */
    boolean isServed(Request request) {
        try {
            send(request);
            return true;
        } catch (BenchException e) {
            if (String.valueOf(e.getMessage()).contains(" answered 503 ")) {
                return false;
            }
            throw e;
        }
    }

    long publish(int author) {
        JsonNode id = send(Request.publish(author, 1, 1));
        if (!id.isIntegralNumber()) {
            throw new BenchException(url + " gave a new post no id.");
        }
        return id.asLong();
    }

    /** Whether anything speaks HTTP there. */
    void requireReachable() {
        try {
            HTTP.send(
                    HttpRequest.newBuilder(URI.create(url + "/user/me"))
                            .timeout(Duration.ofSeconds(20))
                            .build(),
                    HttpResponse.BodyHandlers.discarding());
        } catch (IOException e) {
            throw new BenchException("Nothing answers at " + url + ". Start the peer first", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BenchException("Interrupted", e);
        }
    }
}
