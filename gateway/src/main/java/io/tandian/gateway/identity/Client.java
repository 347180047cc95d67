package io.tandian.gateway.identity;

import io.tandian.common.identity.Caller;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;
import org.springframework.web.server.ServerWebExchange;

/**
 * Who sent a routed request: always an address, and a user if the request had a live token.
 *
 * @param network what limits take for one address
 */
public record Client(
        String address, String network, @Nullable Caller user) {

    static final String ATTRIBUTE = Client.class.getName();

    static Client at(InetAddress address, @Nullable Caller user) {
        return new Client(address.getHostAddress(), ClientAddresses.networkOf(address), user);
    }

    public static Client of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(ATTRIBUTE);
    }
}
