package io.tandian.gateway.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tandian.common.identity.InternalSecret;
import io.tandian.gateway.identity.Client;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Tells visitors apart without keeping their addresses. */
@Component
class Visitors {

    private static final String ALGORITHM = "HmacSHA256";
    private static final int HASH_BYTES = 12;
    private static final String DECLARED = "X-Visitor-Id";

    private final SecretKeySpec key;

    Visitors(InternalSecret secret) {
        this.key = new SecretKeySpec(secret.secret().getBytes(UTF_8), ALGORITHM);
    }

    String of(Client client, HttpHeaders headers) {
        if (client.user() != null) {
            return "user " + client.user().id();
        }
        String declared = headers.getFirst(DECLARED);
        return hash(
                StringUtils.hasText(declared)
                        ? "declared " + declared
                        : client.address() + " " + headers.getFirst(HttpHeaders.USER_AGENT));
    }

    /** Empty for a request with a login or a visitor id, which is a visitor's whatever its User-Agent says. */
    static String agentIfUnknown(Client client, HttpHeaders headers) {
        return client.user() != null || StringUtils.hasText(headers.getFirst(DECLARED))
                ? ""
                : requireNonNullElse(headers.getFirst(HttpHeaders.USER_AGENT), "");
    }

    /** Keyed, because a plain hash of an address is undone by trying every address. */
    private String hash(String text) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)), 0, HASH_BYTES);
        } catch (GeneralSecurityException e) {
            throw new AssertionError("Every Java runtime has " + ALGORITHM, e);
        }
    }
}
