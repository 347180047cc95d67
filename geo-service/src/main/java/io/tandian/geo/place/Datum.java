package io.tandian.geo.place;

import cn.hutool.core.util.CoordinateUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.Arrays;

/** Phones give WGS-84, most Chinese maps GCJ-02, and Baidu BD-09. In China they are hundreds of metres apart. */
public enum Datum {
    WGS84,
    GCJ02,
    BD09;

    private static final int REFINEMENTS = 4;

    /** Reads a name in any letter case, with or without its dash. */
    public static Datum parse(String name) {
        return Arrays.stream(values())
                .filter(datum -> datum.name().equalsIgnoreCase(name.replace("-", "")))
                .findFirst()
                .orElseThrow(() -> new ApiException(ErrorCode.FIELD_WRONG_TYPE, "datum", "gcj02 | wgs84 | bd09"));
    }

    Point convert(Point point, Datum target) {
        return target == this || !ShiftedRegion.contains(point) ? point : target.fromWgs84(toWgs84(point));
    }

    private Point fromWgs84(Point point) {
        if (this == WGS84) {
            return point;
        }
        CoordinateUtil.Coordinate shifted = this == GCJ02
                ? CoordinateUtil.wgs84ToGcj02(point.x(), point.y())
                : CoordinateUtil.wgs84ToBd09(point.x(), point.y());
        return new Point(shifted.getLng(), shifted.getLat());
    }

    /** Inverts the shift by iteration. hutool's own inverse is off by metres, which would move a shop on each edit. */
    private Point toWgs84(Point point) {
        Point guess = point;
        for (int i = 0; i < REFINEMENTS; i++) {
            Point image = fromWgs84(guess);
            guess = new Point(guess.x() + (point.x() - image.x()), guess.y() + (point.y() - image.y()));
        }
        return guess;
    }
}
