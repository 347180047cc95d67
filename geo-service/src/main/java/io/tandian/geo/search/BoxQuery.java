package io.tandian.geo.search;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.geo.place.Box;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import org.jspecify.annotations.Nullable;

record BoxQuery(
        @Schema(description = "The west edge. If it is above maxX, the box crosses longitude 180") @Nullable
        Double minX,

        @Nullable Double minY,
        @Nullable Double maxX,
        @Nullable Double maxY) {

    /** A box that crosses longitude 180 and is wider than this is far more likely two edges the wrong way round. */
    private static final int MAX_CROSSING_DEGREES = 180;

    Area area(Conversion conversion) {
        Point southWest = Point.checked("minX", minX, "minY", minY);
        Point northEast = Point.checked("maxX", maxX, "maxY", maxY);
        if (southWest.y() > northEast.y()) {
            throw new ApiException(ErrorCode.RANGE_REVERSED, "minY", "maxY");
        }
        if (southWest.x() > northEast.x() && Box.between(southWest, northEast).width() > MAX_CROSSING_DEGREES) {
            throw new ApiException(ErrorCode.RANGE_REVERSED, "minX", "maxX");
        }
        Point from = conversion.toStored(southWest);
        Point to = conversion.toStored(northEast);
        // The corners shift by slightly different amounts, which must not turn a thin box inside out.
        double east = southWest.x() <= northEast.x() ? Math.max(from.x(), to.x()) : to.x();
        return Area.of(new Box(from.x(), from.y(), east, Math.max(from.y(), to.y())));
    }
}
