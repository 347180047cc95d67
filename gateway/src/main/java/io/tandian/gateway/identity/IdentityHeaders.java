package io.tandian.gateway.identity;

import static java.util.stream.Collectors.joining;

import io.tandian.common.identity.InternalHeaders;
import io.tandian.common.identity.InternalSecret;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.gateway.deadline.TimeBudget;
import io.tandian.gateway.trace.RequestTrace;
import io.tandian.platform.trace.Traces;
import java.util.Optional;
import org.springframework.cloud.gateway.filter.headers.HttpHeadersFilter;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.server.ServerWebExchange;

/**
 * Replaces any identity headers that the client sent with the gateway's own. It has no order, so it runs last, and a
 * client cannot have them removed by naming them in {@code Connection}.
 */
@Component
class IdentityHeaders implements HttpHeadersFilter {

    private final InternalSecret secret;
    private final RequestTrace trace;
    private final String adminPhones;

    IdentityHeaders(InternalSecret secret, RequestTrace trace, IdentitySettings settings) {
        this.secret = secret;
        this.trace = trace;
        this.adminPhones = settings.adminPhones().stream()
                .map(phone -> PhoneNumber.parse(phone).digits())
                .collect(joining(","));
    }

    @Override
    public HttpHeaders filter(HttpHeaders sent, ServerWebExchange exchange) {
        HttpHeaders headers = new HttpHeaders();
        sent.forEach((name, values) -> {
            if (!StringUtils.startsWithIgnoreCase(name, InternalHeaders.PREFIX)) {
                headers.addAll(name, values);
            }
        });
        Client client = Client.of(exchange);
        Optional.ofNullable(trace.header(exchange)).ifPresent(parent -> headers.set(Traces.HEADER, parent));
        headers.set(InternalHeaders.SECRET, secret.secret());
        headers.set(InternalHeaders.ADDRESS, client.network());
        headers.set(
                InternalHeaders.TIME_LEFT,
                Long.toString(TimeBudget.of(exchange).left().toMillis()));
        if (client.user() != null) {
            headers.set(InternalHeaders.USER, Long.toString(client.user().id()));
            headers.set(InternalHeaders.ADMIN, Boolean.toString(client.user().admin()));
            if (client.user().moderator()) {
                headers.set(InternalHeaders.MODERATOR, "true");
                headers.set(InternalHeaders.ADMIN_PHONES, adminPhones);
            }
        }
        return headers;
    }
}
