package io.tandian.geo.place;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.StringUtils;

/**
 * Settings of geo-service.
 *
 * @param datum the datum in which shops are stored, and that a client gets unless it names another
 */
@ConfigurationProperties("tandian.geo")
public record GeoSettings(Datum datum) {

    public Conversion conversionFor(@Nullable String clientDatum) {
        return new Conversion(StringUtils.hasText(clientDatum) ? Datum.parse(clientDatum) : datum, datum);
    }
}
