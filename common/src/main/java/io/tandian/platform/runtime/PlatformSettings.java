package io.tandian.platform.runtime;

import java.time.ZoneId;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings of every process.
 *
 * @param zone the zone in which times are shown and days are cut
 * @param peers the services that this process calls
 * @param warmUp the paths that this process reads from itself as it starts
 */
@ConfigurationProperties("tandian")
public record PlatformSettings(
        ZoneId zone,
        @DefaultValue List<String> peers,
        @DefaultValue List<String> warmUp) {}
