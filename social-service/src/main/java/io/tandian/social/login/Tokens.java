package io.tandian.social.login;

import io.tandian.common.identity.Login;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Login tokens. The gateway reads what is written here; see {@link Login}. */
@Component
class Tokens {

    private static final int TOKEN_BYTES = 32;

    private final SecureRandom random = new SecureRandom();
    private final StringRedisTemplate redis;
    private final JsonMapper json;

    Tokens(StringRedisTemplate redis, JsonMapper json) {
        this.redis = redis;
        this.json = json;
    }

    String issue(Login login) {
        byte[] bytes = new byte[TOKEN_BYTES];
        random.nextBytes(bytes);
        String token = HexFormat.of().formatHex(bytes);
        redis.opsForValue().set(Login.key(token), json.writeValueAsString(login), Login.IDLE_LIMIT);
        return token;
    }

    void revoke(String authorization) {
        redis.delete(Login.key(authorization));
    }
}
