package io.tandian.geo.search;

import io.tandian.geo.place.Box;
import io.tandian.geo.place.Point;

/** The points that are both in a box and within a distance of a centre. A circle and a box are each one of these. */
record Area(Point centre, double metres, Box box) {

    static Area circle(Point centre, double metres) {
        return new Area(centre, metres, Box.around(centre, metres));
    }

    static Area of(Box box) {
        return new Area(box.centre(), box.reachMetres(), box);
    }

    /** Whether the box cuts nothing off. */
    boolean isCircle() {
        return box.equals(Box.around(centre, metres));
    }

    boolean contains(Point point) {
        return box.contains(point) && centre.metresTo(point) <= metres;
    }
}
