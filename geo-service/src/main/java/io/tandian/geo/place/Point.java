package io.tandian.geo.place;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import org.jspecify.annotations.Nullable;

/** A longitude {@code x} and a latitude {@code y}, in degrees. */
public record Point(double x, double y) {

    /** Redis's own, so that both agree. */
    public static final double EARTH_RADIUS_METRES = 6_372_797.560856;

    private static final double MAX_LATITUDE = 85.05112878;

    /** A point from a client. Each refusal names its field. */
    public static Point checked(String xField, @Nullable Double x, String yField, @Nullable Double y) {
        Point point = new Point(finite(xField, x), finite(yField, y));
        if (Math.abs(point.y) > 90 && Math.abs(point.y) <= 180 && Math.abs(point.x) <= 90) {
            throw new ApiException(ErrorCode.COORDINATES_SWAPPED, xField, yField);
        }
        if (Math.abs(point.x) > 180) {
            throw new ApiException(ErrorCode.LONGITUDE_OUT_OF_RANGE, xField);
        }
        if (Math.abs(point.y) > MAX_LATITUDE) {
            throw new ApiException(ErrorCode.LATITUDE_OUT_OF_RANGE, yField, MAX_LATITUDE);
        }
        return point;
    }

    /** Along the sphere, to the millimetre, so that rounding noise does not decide between shops equally far away. */
    public double metresTo(Point other) {
        double north = Math.sin(Math.toRadians(other.y - y) / 2);
        double east = Math.sin(Math.toRadians(other.x - x) / 2);
        double haversine =
                north * north + Math.cos(Math.toRadians(y)) * Math.cos(Math.toRadians(other.y)) * east * east;
        return Math.round(2_000 * EARTH_RADIUS_METRES * Math.asin(Math.sqrt(Math.min(1, haversine)))) / 1_000.0;
    }

    private static double finite(String field, @Nullable Double value) {
        double number = Require.present(field, value);
        if (!Double.isFinite(number)) {
            throw new ApiException(ErrorCode.COORDINATE_NOT_FINITE, field);
        }
        return number;
    }
}
