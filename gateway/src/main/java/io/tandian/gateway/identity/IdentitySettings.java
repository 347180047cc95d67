package io.tandian.gateway.identity;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param adminPhones the users who are admins
 * @param trustedProxies addresses or CIDR blocks whose {@code X-Forwarded-For} is believed
 */
@ConfigurationProperties("tandian.identity")
record IdentitySettings(
        @DefaultValue List<String> adminPhones,
        @DefaultValue List<String> trustedProxies) {}
