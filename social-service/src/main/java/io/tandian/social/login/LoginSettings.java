package io.tandian.social.login;

import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * @param returnCode whether the code is in the response. For trials only: anyone can then log in as anyone.
 * @param webhookUrl where codes are posted for delivery; empty for nowhere
 * @param webhookToken sent to the webhook as a bearer token; empty for none
 * @param codesPerAddress codes that one address may ask for in an hour
 */
@ConfigurationProperties("tandian.login")
record LoginSettings(
        boolean returnCode, String webhookUrl, String webhookToken, boolean limitsEnabled, int codesPerAddress) {}
