package io.tandian.platform.peer;

import feign.RequestInterceptor;
import feign.Response;
import feign.codec.ErrorDecoder;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Result;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import io.tandian.platform.load.Deadline;
import io.tandian.platform.trace.Traces;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Calls between services carry the internal secret, the trace and the deadline, and any failure of one means that the peer is unavailable. */
@AutoConfiguration
@ConditionalOnClass(RequestInterceptor.class)
public class FeignAutoConfiguration {

    @Bean
    RequestInterceptor internalSecretInterceptor(InternalSecret secret) {
        return request -> request.header(InternalHeaders.SECRET, secret.secret());
    }

    @Bean
    RequestInterceptor traceInterceptor(Traces traces) {
        return request -> traces.current().ifPresent(trace -> request.header(Traces.HEADER, trace));
    }

    /** A call is given up at its read timeout, also if the request has longer or there is no request. */
    @Bean
    RequestInterceptor deadlineInterceptor(
            @Value("${spring.cloud.openfeign.client.config.default.read-timeout}") long timeoutMillis) {
        return request -> {
            long left = Deadline.requireTimeLeft().map(Duration::toMillis).orElse(timeoutMillis);
            request.header(InternalHeaders.TIME_LEFT, Long.toString(Math.min(left, timeoutMillis)));
        };
    }

    @Bean
    ErrorDecoder unavailablePeerDecoder(JsonMapper json) {
        return (method, response) -> new PeerRefusedException(method, response.status(), codeIn(response, json));
    }

    private static @Nullable ErrorCode codeIn(Response response, JsonMapper json) {
        try {
            return response.body() == null
                    ? null
                    : json.readValue(response.body().asInputStream(), Result.class)
                            .errorCode();
        } catch (IOException | JacksonException noEnvelope) {
            return null;
        }
    }
}
