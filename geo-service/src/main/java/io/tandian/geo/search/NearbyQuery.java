package io.tandian.geo.search;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import org.jspecify.annotations.Nullable;

/** Without {@code x} and {@code y} it asks for a plain list. */
record NearbyQuery(
        @Schema(description = "Longitude") @Nullable Double x,
        @Schema(description = "Latitude") @Nullable Double y,

        @Schema(description = "In metres", defaultValue = "5000", maximum = "50000") @Nullable
        Double radius,

        @Schema(allowableValues = {"distance", "score", "comments", "rating"}) @Nullable
        String sortBy) {

    private static final double DEFAULT_RADIUS = 5_000;
    private static final int MAX_RADIUS = 50_000;

    NearbyQuery {
        if (radius != null && !(radius >= 1 && radius <= MAX_RADIUS)) {
            throw new ApiException(ErrorCode.FIELD_OUT_OF_RANGE, "radius", 1, MAX_RADIUS);
        }
    }

    @Nullable
    Area area(Conversion conversion) {
        if (x == null && y == null) {
            return null;
        }
        return Area.circle(
                conversion.toStored(Point.checked("x", x, "y", y)), requireNonNullElse(radius, DEFAULT_RADIUS));
    }
}
