package io.tandian.gateway.cors;

import java.util.List;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/** @param origins each a scheme, a host and perhaps a port, such as {@code https://app.example.com} */
@ConfigurationProperties("tandian.cors")
record CorsSettings(@DefaultValue List<String> origins) {

    private static final Pattern ORIGIN = Pattern.compile("(?i)[a-z][a-z0-9+.-]*://[^/?#*\\s]+/?");

    CorsSettings {
        origins.forEach(origin -> Assert.isTrue(
                ORIGIN.matcher(origin).matches(),
                () -> "TANDIAN_CORS_ORIGINS: " + origin + " is not an origin such as https://app.example.com"));
    }
}
