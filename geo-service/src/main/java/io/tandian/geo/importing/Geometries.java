package io.tandian.geo.importing;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.geo.place.Point;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import tools.jackson.databind.JsonNode;

/** The GeoJSON geometries that can stand for a shop. */
final class Geometries {

    private static final GeometryFactory JTS = new GeometryFactory();

    /** Far past any angle, and far below the metres of any place on land. */
    private static final int LEAST_METRES = 1_000;

    private Geometries() {}

    /** The longitude and the latitude as text, which a point's may be in the file too. */
    static List<String> coordinatesOf(JsonNode geometry) {
        JsonNode coordinates = geometry.path("coordinates");
        return switch (geometry.path("type").asString("").toLowerCase(Locale.ROOT)) {
            case "point" ->
                List.of(coordinates.path(0).asString(""), coordinates.path(1).asString(""));
            case "polygon" -> inside(Stream.of(coordinates));
            case "multipolygon" -> inside(coordinates.valueStream());
            default -> throw wrongType();
        };
    }

    static boolean isInMetres(JsonNode geometry) {
        JsonNode first = geometry.path("coordinates");
        while (first.path(0).isArray()) {
            first = first.path(0);
        }
        return first.valueStream().limit(2).anyMatch(number -> Math.abs(number.asDouble(0)) > LEAST_METRES);
    }

    private static List<String> inside(Stream<JsonNode> polygons) {
        try {
            Point point = Positions.inside(
                    JTS.createMultiPolygon(polygons.map(Geometries::polygonOf).toArray(Polygon[]::new)));
            return List.of(Double.toString(point.x()), Double.toString(point.y()));
        } catch (IllegalArgumentException notARing) {
            throw wrongType();
        }
    }

    private static Polygon polygonOf(JsonNode rings) {
        return JTS.createPolygon(
                ringOf(rings.path(0)),
                rings.valueStream().skip(1).map(Geometries::ringOf).toArray(LinearRing[]::new));
    }

    private static LinearRing ringOf(JsonNode corners) {
        if (!corners.valueStream()
                .allMatch(corner -> corner.path(0).isNumber() && corner.path(1).isNumber())) {
            throw wrongType();
        }
        return JTS.createLinearRing(corners.valueStream()
                .map(corner -> new Coordinate(
                        corner.path(0).asDouble(0), corner.path(1).asDouble(0)))
                .toArray(Coordinate[]::new));
    }

    private static ApiException wrongType() {
        return new ApiException(ErrorCode.FIELD_WRONG_TYPE, "geometry", "Point | Polygon | MultiPolygon");
    }
}
