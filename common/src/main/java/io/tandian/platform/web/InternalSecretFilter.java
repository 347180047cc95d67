package io.tandian.platform.web;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Turns away whatever does not come from one of our processes, and keeps clients out of {@code /internal}. */
final class InternalSecretFilter extends OncePerRequestFilter {

    private final InternalSecret secret;
    private final HandlerExceptionResolver errors;

    InternalSecretFilter(InternalSecret secret, HandlerExceptionResolver errors) {
        this.secret = secret;
        this.errors = errors;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (!secret.matches(request.getHeader(InternalHeaders.SECRET))) {
            errors.resolveException(request, response, null, new ApiException(ErrorCode.GATEWAY_REQUIRED));
        } else if (request.getHeader(InternalHeaders.ADDRESS) != null
                && request.getServletPath().startsWith("/internal")) {
            errors.resolveException(request, response, null, new ApiException(ErrorCode.ROUTE_NOT_FOUND));
        } else {
            chain.doFilter(request, response);
        }
    }
}
