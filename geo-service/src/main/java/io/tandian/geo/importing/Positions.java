package io.tandian.geo.importing;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.geo.place.Point;
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.util.AssertionFailedException;

/** Reads where a row's shop is: from two columns, or from one that holds a pair or a WKT shape. */
final class Positions {

    private static final String FIELD = "location";
    private static final Pattern WKT =
            Pattern.compile("(?s)(?:srid=4326;)?((?:point|polygon|multipolygon)\\b[^;]*\\))");
    private static final Pattern BRACKETED = Pattern.compile("\\( ?(.*?) ?\\)|\\[ ?(.*?) ?]");
    private static final Pattern SEPARATOR = Pattern.compile(" ?[;,] ?| ");
    private static final int MAX_PAIR_LENGTH = 100;

    private Positions() {}

    static Point in(Cells cells) {
        for (Column column : Headings.PAIRS) {
            if (cells.has(column)) {
                return inOneCell(Require.present(FIELD, cells.numeric(column)), column);
            }
        }
        return of(angle(cells, Column.X, "x"), angle(cells, Column.Y, "y"));
    }

    /** A point inside the shape, which its centre need not be. */
    static Point inside(Geometry shape) {
        if (shape.isEmpty()) {
            throw new ApiException(ErrorCode.FIELD_MISSING, FIELD);
        }
        if (!Arrays.stream(shape.getCoordinates()).allMatch(Coordinate::isValid)) {
            throw notAPosition();
        }
        var point = shape.getInteriorPoint();
        return new Point(point.getX(), point.getY());
    }

    private static Angle angle(Cells cells, Column column, String field) {
        return Angle.parse(Require.present(field, cells.numeric(column)))
                .orElseThrow(() -> new ApiException(ErrorCode.FIELD_WRONG_TYPE, field, "120.15 | 120°9′0″"));
    }

    private static Point of(Angle x, Angle y) {
        if (x.axis() == Column.Y || y.axis() == Column.X) {
            throw new ApiException(ErrorCode.COORDINATES_SWAPPED, "x", "y");
        }
        return Point.checked("x", x.degrees(), "y", y.degrees());
    }

    private static Point inOneCell(String text, Column column) {
        Matcher shape = WKT.matcher(text);
        if (shape.matches()) {
            Point point = inside(parseWkt(shape.group(1)));
            return Point.checked("x", point.x(), "y", point.y());
        }
        List<Angle> pair = pairIn(text);
        Angle first = pair.get(0);
        Angle second = pair.get(1);
        return isLongitudeFirst(first, second, column) ? of(first, second) : of(second, first);
    }

    /** AMap writes the longitude first, and Google the latitude. */
    private static boolean isLongitudeFirst(Angle first, Angle second, Column column) {
        if (first.axis() != null || second.axis() != null) {
            return first.axis() == Column.X || second.axis() == Column.Y;
        }
        if (column != Column.POSITION) {
            return column == Column.LNG_LAT;
        }
        if (Math.abs(first.degrees()) <= 90 && Math.abs(second.degrees()) <= 90) {
            throw new ApiException(ErrorCode.IMPORT_ORDER_AMBIGUOUS);
        }
        return Math.abs(first.degrees()) > 90;
    }

    /** A comma may be a decimal comma too, so there must be exactly one way to cut the text into two angles. */
    private static List<Angle> pairIn(String text) {
        if (text.length() > MAX_PAIR_LENGTH) {
            throw notAPosition();
        }
        Matcher brackets = BRACKETED.matcher(text);
        String bare = brackets.matches() ? brackets.replaceFirst("$1$2") : text;
        List<List<Angle>> pairs = SEPARATOR
                .matcher(bare)
                .results()
                .map(cut -> Stream.of(bare.substring(0, cut.start()), bare.substring(cut.end()))
                        .flatMap(half -> Angle.parse(half).stream())
                        .toList())
                .filter(pair -> pair.size() == 2)
                .toList();
        if (pairs.size() != 1) {
            throw notAPosition();
        }
        return pairs.get(0);
    }

    /** JTS would stop at the shape's end, and pass over whatever follows. */
    private static Geometry parseWkt(String text) {
        try (StringReader rest = new StringReader(text)) {
            Geometry shape = new WKTReader().read(rest);
            if (rest.read() >= 0) {
                throw notAPosition();
            }
            return shape;
        } catch (ParseException | IOException | IllegalArgumentException | AssertionFailedException e) {
            throw notAPosition();
        }
    }

    private static ApiException notAPosition() {
        return new ApiException(ErrorCode.FIELD_WRONG_TYPE, FIELD, "120.15,30.33 | POINT (120.15 30.33)");
    }
}
