package io.tandian.gateway.error;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.gateway.trace.RequestTrace;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.failure.Failures;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebExceptionHandler;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class EnvelopeErrorHandler implements WebExceptionHandler {

    private static final FailureLog failures = new FailureLog(EnvelopeErrorHandler.class);

    private static final Pattern CORS_HEADER = Pattern.compile("(?i)Access-Control-.*|Vary");

    private final JsonMapper json;
    private final RequestTrace trace;

    EnvelopeErrorHandler(JsonMapper json, RequestTrace trace) {
        this.json = json;
        this.trace = trace;
    }

    @Override
    public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
        ServerHttpResponse response = exchange.getResponse();
        if (response.isCommitted()) {
            return Mono.error(failure);
        }
        ApiException error = trace.within(exchange, () -> explain(failure, exchange.getRequest()));
        String language = exchange.getRequest().getHeaders().getFirst(HttpHeaders.ACCEPT_LANGUAGE);
        response.setRawStatusCode(error.code().status());
        // A page of another origin can read the error only with its CORS headers.
        List.copyOf(response.getHeaders().headerNames()).stream()
                .filter(name -> !CORS_HEADER.matcher(name).matches())
                .forEach(response.getHeaders()::remove);
        response.getHeaders().setContentType(MediaType.APPLICATION_JSON);
        response.getHeaders().setAll(error.headers());
        return response.writeWith(
                Mono.just(response.bufferFactory().wrap(json.writeValueAsBytes(error.toResult(language)))));
    }

    private static ApiException explain(Throwable failure, ServerHttpRequest request) {
        if (failure instanceof ErrorResponse response) {
            return switch (response.getStatusCode().value()) {
                case 404 -> new ApiException(ErrorCode.ROUTE_NOT_FOUND);
                case 405 -> new ApiException(ErrorCode.METHOD_NOT_ALLOWED, request.getMethod());
                case 502, 503, 504 -> Failures.unavailable(failure);
                default -> response.getStatusCode().is4xxClientError() ? malformed(failure) : Failures.explain(failure);
            };
        }
        if (failure instanceof InvalidMediaTypeException) {
            return new ApiException(ErrorCode.CONTENT_TYPE_INVALID);
        }
        if (failure instanceof IllegalArgumentException) {
            // How Spring reports an address or a header that it cannot parse.
            return malformed(failure);
        }
        return Failures.cause(failure, ApiException.class).orElseGet(() -> Failures.explain(failure));
    }

    /** Logged, because a bug of ours can raise the same exceptions as a bad request. */
    private static ApiException malformed(Throwable failure) {
        failures.warn(failure, "A request was refused as malformed");
        return new ApiException(ErrorCode.REQUEST_MALFORMED);
    }
}
