package io.tandian.geo.shop;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.Require;
import io.tandian.common.geo.City;
import io.tandian.geo.place.Point;
import org.jspecify.annotations.Nullable;

/** What a request or a row of a file says about a shop. A field that is absent stays as it is. */
public record ShopFields(
        @Schema(description = "Which shop to change; ignored on creation") @Nullable
        Long id,

        @Schema(maxLength = MAX_NAME) @Nullable String name,
        @Nullable Long typeId,

        @Schema(maxLength = MAX_IMAGES, description = "Paths or URLs, joined by commas") @Nullable
        String images,

        @Schema(maxLength = MAX_NAME) @Nullable String area,
        @Schema(maxLength = MAX_LINE) @Nullable String address,
        @Schema(description = "Longitude") @Nullable Double x,
        @Schema(description = "Latitude") @Nullable Double y,
        @Nullable Integer avgPrice,
        @Nullable Integer sold,
        @Nullable Integer comments,

        @Schema(minimum = "0", maximum = "50", description = "Ten times the stars") @Nullable
        Integer score,

        @Schema(maxLength = MAX_LINE) @Nullable String openHours,
        @Schema(maxLength = City.MAX_LENGTH) @Nullable String city,
        @Schema(maxLength = MAX_LINE) @Nullable String phone,

        @Schema(allowableValues = {"open", "closed"}) @Nullable
        String state) {

    public static final int MAX_NAME = 128;

    public static final int MAX_LINE = 255;
    private static final int MAX_IMAGES = 1_500;
    private static final int MAX_SCORE = 50;

    public ShopFields {
        if (name != null) {
            Require.text("name", name, MAX_NAME);
        }
        Require.optionalText("images", images, MAX_IMAGES);
        Require.optionalText("area", area, MAX_NAME);
        Require.optionalText("address", address, MAX_LINE);
        Require.optionalText("openHours", openHours, MAX_LINE);
        Require.optionalText("city", city, City.MAX_LENGTH);
        Require.optionalText("phone", phone, MAX_LINE);
        if (state != null) {
            ShopState.parse(state);
        }
        Require.between("avgPrice", requireNonNullElse(avgPrice, 0), 0, Integer.MAX_VALUE);
        Require.between("sold", requireNonNullElse(sold, 0), 0, Integer.MAX_VALUE);
        Require.between("comments", requireNonNullElse(comments, 0), 0, Integer.MAX_VALUE);
        Require.between("score", requireNonNullElse(score, 0), 0, MAX_SCORE);
    }

    public Point position() {
        return Point.checked("x", x, "y", y);
    }
}
