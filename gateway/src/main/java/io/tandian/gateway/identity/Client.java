package io.tandian.gateway.identity;

import io.tandian.common.identity.Caller;
import org.jspecify.annotations.Nullable;
import org.springframework.web.server.ServerWebExchange;

/** Who sent a routed request: always an address, and a user if the request had a live token. */
public record Client(String address, @Nullable Caller user) {

    static final String ATTRIBUTE = Client.class.getName();

    public static Client of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(ATTRIBUTE);
    }
}
