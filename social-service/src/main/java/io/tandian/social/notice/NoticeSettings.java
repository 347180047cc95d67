package io.tandian.social.notice;

import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * Where each new notice is posted.
 *
 * @param webhookUrl empty for nowhere
 * @param webhookToken sent as a bearer token; empty for none
 */
@ConfigurationProperties("tandian.notices")
public record NoticeSettings(String webhookUrl, String webhookToken) {}
