package io.tandian.blog.image;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/**
 * @param directory where images are kept if no bucket is named. Replicas must share it.
 */
@ConfigurationProperties("tandian.images")
record ImageSettings(String directory, boolean limitsEnabled, int megabytesPerDay, S3 s3) {

    ImageSettings {
        Assert.isTrue(
                megabytesPerDay >= 1 && megabytesPerDay <= 1_000_000,
                "TANDIAN_LIMITS_UPLOAD_MEGABYTES must be from 1 to 1000000");
    }

    /**
     * @param endpoint empty for Amazon's own
     * @param pathStyle whether the bucket is named in the path and not in the host
     * @param accessKey empty to use the credentials that the AWS SDK finds by itself
     */
    record S3(String bucket, String endpoint, String region, boolean pathStyle, String accessKey, String secretKey) {

        S3 {
            Assert.isTrue(
                    accessKey.isEmpty() == secretKey.isEmpty(),
                    "Set both TANDIAN_S3_ACCESS_KEY and TANDIAN_S3_SECRET_KEY, or neither");
        }

        @Override
        public String toString() {
            return "S3[bucket=" + bucket + "]";
        }
    }
}
