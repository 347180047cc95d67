package io.tandian.platform.peer;

import feign.RequestInterceptor;
import feign.codec.ErrorDecoder;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import io.tandian.platform.trace.Traces;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;

/** Calls between services carry the internal secret and the trace, and any failure of one means that the peer is unavailable. */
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

    @Bean
    ErrorDecoder unavailablePeerDecoder() {
        return (method, response) -> new UncheckedIOException(new IOException(method + " got " + response.status()));
    }
}
