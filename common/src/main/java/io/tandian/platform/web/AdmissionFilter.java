package io.tandian.platform.web;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerExceptionResolver;

/**
 * Lets a burst of requests queue in order. Otherwise all of them would wait for a database connection at once, and
 * run into the short timeout that is meant for an outage. Uploads wait for memory instead, and take no permit here.
 */
final class AdmissionFilter extends OncePerRequestFilter {

    private static final int MAX_CONCURRENT = 48;
    private static final Duration MAX_WAIT = Duration.ofSeconds(8);

    private final Semaphore permits = new Semaphore(MAX_CONCURRENT, true);
    private final HandlerExceptionResolver errors;

    AdmissionFilter(HandlerExceptionResolver errors) {
        this.errors = errors;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getServletPath().startsWith("/upload/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            if (!permits.tryAcquire(MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                errors.resolveException(request, response, null, new ApiException(ErrorCode.UNAVAILABLE));
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ServletException(e);
        }
        try {
            chain.doFilter(request, response);
        } finally {
            permits.release();
        }
    }
}
