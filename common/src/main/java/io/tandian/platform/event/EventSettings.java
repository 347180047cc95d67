package io.tandian.platform.event;

import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * @param maxRetries how often a failing message is tried again before it goes to the dead-letter topic
 */
@ConfigurationProperties("tandian.events")
record EventSettings(int maxRetries) {}
