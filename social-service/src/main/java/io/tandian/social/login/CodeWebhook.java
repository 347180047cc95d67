package io.tandian.social.login;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.platform.failure.FailureLog;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.client.BufferingClientHttpRequestFactory;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/** Posts a code to the operator's webhook, which hands it to an SMS provider. */
@Component
class CodeWebhook {

    private static final FailureLog failures = new FailureLog(CodeWebhook.class);
    private static final Duration TIMEOUT = Duration.ofMillis(2_500);

    private record Delivery(String phone, String code, long expiresInSeconds) {}

    private final LoginSettings settings;
    private final URI url;
    private final RestClient http;

    CodeWebhook(LoginSettings settings) {
        JdkClientHttpRequestFactory requests = new JdkClientHttpRequestFactory(HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(TIMEOUT)
                .build());
        requests.setReadTimeout(TIMEOUT);
        this.settings = settings;
        this.url = URI.create(settings.webhookUrl());
        // Buffered, so that the request has a Content-Length: small webhooks often cannot read a chunked one.
        this.http = RestClient.builder()
                .requestFactory(new BufferingClientHttpRequestFactory(requests))
                .build();
    }

    void deliver(PhoneNumber phone, String code) {
        if (settings.webhookUrl().isEmpty()) {
            if (!settings.returnCode()) {
                throw notSent(phone, "TANDIAN_LOGIN_WEBHOOK_URL is not set");
            }
            return;
        }
        HttpStatusCode status = post(phone, new Delivery(phone.digits(), code, LoginCodes.LIFE.toSeconds()));
        if (!status.is2xxSuccessful()) {
            throw notSent(phone, "the webhook answered " + status.value());
        }
    }

    private HttpStatusCode post(PhoneNumber phone, Delivery delivery) {
        try {
            return http.post()
                    .uri(url)
                    .headers(headers -> {
                        if (!settings.webhookToken().isEmpty()) {
                            headers.setBearerAuth(settings.webhookToken());
                        }
                    })
                    .contentType(MediaType.APPLICATION_JSON)
                    .body(delivery)
                    .exchangeForRequiredValue((request, response) -> response.getStatusCode());
        } catch (RestClientException e) {
            // Not the message, which holds the URL and so perhaps a key.
            throw notSent(phone, e.getMostSpecificCause().getClass().getSimpleName());
        }
    }

    private static ApiException notSent(PhoneNumber phone, String reason) {
        ApiException refusal = new ApiException(ErrorCode.CODE_NOT_SENT);
        failures.warn(refusal, "No code was sent to {}, because of this: {}", phone, reason);
        return refusal;
    }
}
