package io.tandian.gateway.limit;

import org.springframework.boot.context.properties.ConfigurationProperties;

/** Requests in a minute, for each user or else each address. */
@ConfigurationProperties("tandian.limits")
record LimitSettings(boolean enabled, int reads, int writes, int uploads) {}
