package io.tandian.gateway.web;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/**
 * The map of the web client.
 *
 * @param tiles the address of Web Mercator tiles, such as {@code https://tiles.example.com/{z}/{x}/{y}.png}, or empty for none
 * @param credit plain text
 * @param datum the one in which the tiles are drawn
 */
@ConfigurationProperties("tandian.map")
record MapSettings(String tiles, String credit, String datum) {

    private static final Pattern TILES = Pattern.compile("(https?://(?:\\{s}\\.)?[\\w.-]+(?::\\d+)?)?/(?!/)\\S*");

    MapSettings {
        datum = datum.toLowerCase(Locale.ROOT).replace("-", "");
        Assert.isTrue(
                Set.of("wgs84", "gcj02", "bd09").contains(datum), "TANDIAN_MAP_DATUM must be wgs84, gcj02 or bd09");
        Assert.isTrue(
                tiles.isEmpty() || (TILES.matcher(tiles).matches() && tiles.contains("{z}") && tiles.contains("{x}")),
                "TANDIAN_MAP_TILES must be an address such as https://tiles.example.com/{z}/{x}/{y}.png");
    }

    /** Where the tiles come from, as a Content-Security-Policy names it. It is empty for none, and for this site. */
    String tileSource() {
        Matcher address = TILES.matcher(tiles);
        return address.matches() && address.group(1) != null ? address.group(1).replace("{s}", "*") : "";
    }
}
