package io.tandian.gateway.limit;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.BodyLimits;
import io.tandian.common.api.ErrorCode;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.http.HttpMethod;
import org.springframework.web.server.ServerWebExchange;

/** The kinds of request that have limits of their own. */
enum RequestKind {
    READ(BodyLimits.JSON_BYTES, BodyLimits.JSON_LABEL),
    WRITE(BodyLimits.JSON_BYTES, BodyLimits.JSON_LABEL),
    UPLOAD(BodyLimits.UPLOAD_BYTES, BodyLimits.UPLOAD_LABEL),
    IMPORT(BodyLimits.IMPORT_BYTES, BodyLimits.IMPORT_LABEL),
    WORDS(BodyLimits.WORDS_BYTES, BodyLimits.WORDS_LABEL);

    private final long maxBytes;
    private final String maxBytesLabel;

    RequestKind(long maxBytes, String maxBytesLabel) {
        this.maxBytes = maxBytes;
        this.maxBytesLabel = maxBytesLabel;
    }

    static RequestKind of(ServerWebExchange exchange) {
        HttpMethod method = exchange.getRequest().getMethod();
        String route = exchange.<org.springframework.cloud.gateway.route.Route>getRequiredAttribute(
                        ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR)
                .getId();
        if (route.equals("import")) {
            return IMPORT;
        }
        if (route.equals("words")) {
            return WORDS;
        }
        if (route.equals("upload")) {
            // The rest of this route deletes, in one case by a GET.
            return method.equals(HttpMethod.POST) ? UPLOAD : WRITE;
        }
        return method.equals(HttpMethod.GET) || method.equals(HttpMethod.HEAD) ? READ : WRITE;
    }

    /** Whether the body is as large as a file, and so is passed on as it comes. */
    boolean hasFile() {
        return this != READ && this != WRITE;
    }

    void checkBodySize(long bytes) {
        if (bytes > maxBytes) {
            throw new ApiException(ErrorCode.BODY_TOO_LARGE, maxBytesLabel);
        }
    }
}
