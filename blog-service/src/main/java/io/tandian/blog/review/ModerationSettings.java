package io.tandian.blog.review;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.Assert;

/**
 * The operator's choices.
 *
 * @param retention how long versions, reports with their copies, and the log are kept
 * @param deletedRetention how long the versions of something that is deleted are kept
 * @param reportsPerHour for each user
 */
@ConfigurationProperties("tandian.moderation")
public record ModerationSettings(
        @DurationUnit(ChronoUnit.DAYS) Duration retention,
        @DurationUnit(ChronoUnit.DAYS) Duration deletedRetention,
        boolean limitsEnabled,
        int reportsPerHour) {

    public ModerationSettings {
        Assert.isTrue(
                retention.toSeconds() >= 1, "TANDIAN_MODERATION_RETENTION must be at least 1s; write it like 180d");
        Assert.isTrue(!deletedRetention.isNegative(), "TANDIAN_MODERATION_DELETED_RETENTION must not be negative");
    }
}
