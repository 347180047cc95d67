package io.tandian.e2e.drill;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Sends requests, written as "METHOD /path", to the gateway. It never retries. */
final class Api {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI gateway;

    Api(URI gateway) {
        this.gateway = gateway;
    }

    Answer send(String line, Map<String, String> headers, Map<String, ?> body) {
        int space = line.indexOf(' ');
        var request = HttpRequest.newBuilder(gateway.resolve(line.substring(space + 1)))
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .method(
                        line.substring(0, space),
                        body.isEmpty()
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(
                                        JsonMapper.shared().writeValueAsString(body)));
        headers.forEach(request::header);
        try {
            var response = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            return new Answer(line, response.statusCode(), JsonMapper.shared().readTree(response.body()));
        } catch (IOException e) {
            return Answer.none(line);
        } catch (InterruptedException e) {
            throw new DrillException(e);
        }
    }
}
