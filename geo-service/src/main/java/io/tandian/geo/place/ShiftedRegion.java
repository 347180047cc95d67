package io.tandian.geo.place;

import java.awt.geom.Path2D;
import java.util.Arrays;

/**
 * Where Chinese maps shift their coordinates. hutool's own test is one rectangle, which takes in Seoul, Bangkok,
 * Singapore and Delhi. This rough outline errs outward by up to about 100 km, and says nothing about any border.
 */
final class ShiftedRegion {

    /** Longitude and latitude in turn, clockwise from the far west. */
    private static final String OUTLINE = """
            73.2 39.6  75.5 40.9  77.8 41.4  79.9 42.3  79.6 45.2  82.0 45.8  82.8 47.5  85.3 47.4  85.5 48.6  87.0 49.5
            88.2 49.3  90.6 47.9  91.3 45.6  95.6 44.6  96.7 43.1  101.0 43.0  105.0 42.1  110.0 43.0  111.1 44.5
            111.8 45.4  113.7 45.1  115.8 46.0  117.0 46.9  115.2 47.8  116.5 50.1  118.8 50.3  120.0 53.0  123.5 53.9
            126.2 53.1  127.9 50.2  130.9 49.1  131.3 48.0  134.8 48.6  134.9 47.5  133.3 44.8  131.5 44.6  131.4 42.8
            130.6 42.2  128.3 41.2  126.4 40.8  124.5 39.7  124.0 37.0  123.5 30.0  122.4 24.5  121.8 21.5  112.8 15.5
            108.3 18.0  107.9 21.3  106.5 21.9  105.3 22.8  103.9 22.3  102.2 22.1  101.8 20.9  99.9 21.2  98.9 22.0
            98.4 23.7  97.4 23.7  97.3 25.0  98.3 26.5  97.8 27.8  95.5 28.0  92.0 27.4  89.7 27.9  88.9 27.1  88.3 27.7
            85.9 27.8  83.5 29.0  81.0 29.8  78.5 31.1  78.2 33.0  77.6 35.2  75.7 36.0  74.2 36.9
            """;

    private static final Path2D SHAPE = shape();

    private ShiftedRegion() {}

    static boolean contains(Point point) {
        return SHAPE.contains(point.x(), point.y());
    }

    private static Path2D shape() {
        double[] numbers = Arrays.stream(OUTLINE.split("\\s+"))
                .mapToDouble(Double::parseDouble)
                .toArray();
        Path2D shape = new Path2D.Double();
        shape.moveTo(numbers[0], numbers[1]);
        for (int i = 2; i < numbers.length; i += 2) {
            shape.lineTo(numbers[i], numbers[i + 1]);
        }
        shape.closePath();
        return shape;
    }
}
