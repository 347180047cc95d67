package io.tandian.platform.web;

import io.tandian.common.api.ApiException;
import io.tandian.common.identity.InternalHeaders;
import io.tandian.platform.load.Concurrency;
import io.tandian.platform.load.Deadline;
import io.tandian.platform.load.Share;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Runs each request under the deadline that its caller sent, and in the share of its route. */
final class Admission implements HandlerInterceptor {

    /** Enough for the requests of two gateways. Each one that waits holds a thread. */
    private static final int QUEUE = 96;

    private static final String ENTERED = Admission.class.getName();

    private final Map<Method, Share> shares = new ConcurrentHashMap<>();

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route) {
            String timeLeft = request.getHeader(InternalHeaders.TIME_LEFT);
            if (timeLeft != null) {
                Deadline.set(Duration.ofMillis(Long.parseLong(timeLeft)));
            }
            Share share = shares.computeIfAbsent(route.getMethod(), Admission::shareOf);
            try {
                share.enter();
            } catch (ApiException refusal) {
                Deadline.clear();
                throw refusal;
            }
            request.setAttribute(ENTERED, share);
        }
        return true;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        Deadline.clear();
        if (request.getAttribute(ENTERED) instanceof Share share) {
            request.removeAttribute(ENTERED);
            share.leave();
        }
    }

    private static Share shareOf(Method route) {
        Concurrency declared = route.getAnnotation(Concurrency.class);
        return new Share(
                route.getDeclaringClass().getSimpleName() + "." + route.getName(),
                declared == null ? Concurrency.DEFAULT : declared.value(),
                QUEUE);
    }
}
