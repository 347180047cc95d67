package io.tandian.platform.webhook;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.client.BufferingClientHttpRequestFactory;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/** An address of the operator's, to which JSON is posted. */
public final class Webhook {

    /** Why a call failed. It never quotes the URL, which may hold a key. */
    public static final class Failure extends Exception {
        public Failure(String reason) {
            super(reason, null, false, false);
        }
    }

    private static final int MAX_ANSWER_BYTES = 64 * 1024;

    private final String url;
    private final String token;
    private final RestClient http;

    /** An empty URL means that there is no webhook, and an empty token that none is sent. */
    public Webhook(String url, String token, Duration timeout) {
        JdkClientHttpRequestFactory requests = new JdkClientHttpRequestFactory(HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(timeout)
                .build());
        requests.setReadTimeout(timeout);
        this.url = URI.create(url).toString();
        this.token = token;
        // Buffered, so that the request has a Content-Length: small webhooks often cannot read a chunked one.
        this.http = RestClient.builder()
                .requestFactory(new BufferingClientHttpRequestFactory(requests))
                .build();
    }

    public boolean isSet() {
        return !url.isEmpty();
    }

    /** The body of a 2xx answer. */
    public byte[] post(Object body) throws Failure {
        ResponseEntity<byte[]> answer;
        try {
            answer = http.post()
                    .uri(URI.create(url))
                    .headers(headers -> {
                        if (!token.isEmpty()) {
                            headers.setBearerAuth(token);
                        }
                    })
                    .contentType(MediaType.APPLICATION_JSON)
                    .body(body)
                    .exchangeForRequiredValue((request, response) -> ResponseEntity.status(response.getStatusCode())
                            .body(response.getBody().readNBytes(MAX_ANSWER_BYTES)));
        } catch (RestClientException e) {
            throw new Failure(e.getMostSpecificCause().getClass().getSimpleName());
        }
        if (!answer.getStatusCode().is2xxSuccessful()) {
            throw new Failure("the webhook answered " + answer.getStatusCode().value());
        }
        return requireNonNull(answer.getBody());
    }
}
