package io.tandian.platform.search;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * Where and how often a replica keeps its index.
 *
 * @param directory for this replica alone
 */
@ConfigurationProperties("tandian.search")
record SearchSettings(String directory, Duration pollInterval) {}
