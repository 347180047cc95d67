package io.tandian.gateway.identity;

import io.tandian.common.identity.Login;
import io.tandian.gateway.peer.Services;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.redis.Generations;
import java.time.Duration;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/** Finds what a token stands for. That is one Redis command, unless the login has to be checked again; see {@link Login}. */
@Component
public class Logins {

    private static final FailureLog failures = new FailureLog(Logins.class);
    private static final Duration CHECK_TIMEOUT = Duration.ofSeconds(1);

    private final ReactiveStringRedisTemplate redis;
    private final Generations generations;
    private final Services services;
    private final JsonMapper json;

    Logins(ReactiveStringRedisTemplate redis, Generations generations, Services services, JsonMapper json) {
        this.redis = redis;
        this.generations = generations;
        this.services = services;
        this.json = json;
    }

    /** By its {@link Login#key}. Empty if the token is unknown, or its login has ended. */
    public Mono<Login> find(String key) {
        return redis.opsForValue()
                .getAndExpire(key, Login.IDLE_LIMIT)
                .map(stored -> json.readValue(stored, Login.class))
                .flatMap(login -> generations
                        .of(key)
                        .flatMap(generation ->
                                generation.equals(login.checkedIn()) ? Mono.just(login) : check(key, login)));
    }

    /** While social-service cannot tell, the login is given with no generation: its outage must log nobody out. */
    private Mono<Login> check(String key, Login unchecked) {
        return services.post("http://social-service/internal/logins/check", key, Login.class, CHECK_TIMEOUT)
                .doOnError(e -> failures.warn(e, "A login is taken unchecked"))
                .onErrorReturn(new Login(unchecked.userId(), unchecked.phone(), unchecked.moderator(), null));
    }
}
