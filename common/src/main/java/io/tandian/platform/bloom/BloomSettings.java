package io.tandian.platform.bloom;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/**
 * The size of a service's Bloom filter. A change starts a new filter.
 *
 * @param capacity how many ids it is sized for; with more, it lets more unknown ids pass
 * @param errorRate the share of unknown ids that pass when it is full
 */
@ConfigurationProperties("tandian.bloom")
public record BloomSettings(long capacity, double errorRate) {

    /** A Redis string holds 2^32 bits. */
    private static final double MAX_BITS = 4e9;

    public BloomSettings {
        Assert.isTrue(capacity > 0, "A Bloom filter's capacity must be positive");
        Assert.isTrue(errorRate > 0 && errorRate < 1, "TANDIAN_BLOOM_ERROR_RATE must be between 0 and 1");
        Assert.isTrue(capacity * bitsPerId(errorRate) < MAX_BITS, "A Bloom filter of this capacity would pass 500 MB");
    }

    long bits() {
        return (long) Math.ceil(capacity * bitsPerId(errorRate));
    }

    int hashes() {
        return (int) Math.ceil(bitsPerId(errorRate) * Math.log(2));
    }

    private static double bitsPerId(double errorRate) {
        return -Math.log(errorRate) / (Math.log(2) * Math.log(2));
    }
}
