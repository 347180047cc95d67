package io.tandian.geo.place;

/** From {@code west} eastward to {@code east}, so it crosses longitude 180 if {@code west} is the greater. */
public record Box(double west, double south, double east, double north) {

    public static Box between(Point southWest, Point northEast) {
        return new Box(southWest.x(), southWest.y(), northEast.x(), northEast.y());
    }

    /** A box that holds the whole circle. */
    public static Box around(Point centre, double metres) {
        double angle = (metres + 1) / Point.EARTH_RADIUS_METRES;
        double across = Math.toDegrees(Math.asin(Math.sin(angle) / Math.cos(Math.toRadians(centre.y()))));
        double along = Math.toDegrees(angle);
        return new Box(wrap(centre.x() - across), centre.y() - along, wrap(centre.x() + across), centre.y() + along);
    }

    /** In degrees of longitude. */
    public double width() {
        return east - west + (west > east ? 360 : 0);
    }

    public Point centre() {
        return new Point(wrap(west + width() / 2), (south + north) / 2);
    }

    public boolean contains(Point point) {
        boolean across = west <= east ? point.x() >= west && point.x() <= east : point.x() >= west || point.x() <= east;
        return across && point.y() >= south && point.y() <= north;
    }

    /** No point of the box is further from its centre than this. */
    public double reachMetres() {
        return Math.toRadians(Math.hypot(width(), north - south) / 2) * Point.EARTH_RADIUS_METRES + 1;
    }

    private static double wrap(double longitude) {
        return Math.IEEEremainder(longitude, 360);
    }
}
