package io.tandian.platform.screening;

import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * Where the operator's checker is.
 *
 * @param webhookUrl empty for no checker
 * @param webhookToken sent as a bearer token; empty for none
 */
@ConfigurationProperties("tandian.screening")
public record CheckerSettings(String webhookUrl, String webhookToken) {}
