package io.tandian.common.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/** The secret by which a service knows that a request comes from the gateway or from another service. */
@ConfigurationProperties("tandian.internal")
public record InternalSecret(String secret) {

    private static final int MIN_LENGTH = 32;

    public InternalSecret {
        Assert.isTrue(
                secret != null && secret.length() >= MIN_LENGTH,
                "TANDIAN_INTERNAL_SECRET must be set, to at least " + MIN_LENGTH + " random characters");
    }

    public boolean matches(@Nullable String offered) {
        return offered != null && MessageDigest.isEqual(offered.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return "InternalSecret[hidden]";
    }
}
