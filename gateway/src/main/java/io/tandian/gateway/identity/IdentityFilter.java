package io.tandian.gateway.identity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.Login;
import io.tandian.common.identity.PhoneNumber;
import java.net.InetAddress;
import java.util.Set;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Turns a token into a {@link Client}. A stale token is no error here: each route decides if it needs a login. */
@Component
public class IdentityFilter implements GlobalFilter, Ordered {

    public static final int ORDER = -100;

    private final Logins logins;
    private final ClientAddresses addresses;
    private final Set<PhoneNumber> admins;

    IdentityFilter(Logins logins, IdentitySettings settings) {
        this.logins = logins;
        this.addresses = new ClientAddresses(settings.trustedProxies());
        this.admins = settings.adminPhones().stream().map(PhoneNumber::parse).collect(toSet());
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        InetAddress address = addresses.of(
                requireNonNull(request.getRemoteAddress()).getAddress(),
                request.getHeaders().getValuesAsList("X-Forwarded-For"));
        return Mono.justOrEmpty(request.getHeaders().getFirst(HttpHeaders.AUTHORIZATION))
                .map(Login::key)
                .flatMap(logins::find)
                .map(login -> Client.at(address, callerOf(login)))
                .defaultIfEmpty(Client.at(address, null))
                .flatMap(client -> {
                    exchange.getAttributes().put(Client.ATTRIBUTE, client);
                    return chain.filter(exchange);
                });
    }

    @Override
    public int getOrder() {
        return ORDER;
    }

    private Caller callerOf(Login login) {
        boolean admin = admins.contains(new PhoneNumber(login.phone()));
        boolean moderator = admin || login.moderator();
        // A login that could not be checked may have been ended, so no role is granted on it, and none is denied.
        if (moderator && login.checkedIn() == null) {
            throw new ApiException(ErrorCode.UNAVAILABLE);
        }
        return new Caller(login.userId(), admin, moderator);
    }
}
