package io.tandian.geo.place;

/** Between a client's datum and the one in which shops are stored. */
public record Conversion(Datum client, Datum stored) {

    public Point toStored(Point point) {
        return client.convert(point, stored);
    }

    public Point toClient(Point point) {
        return stored.convert(point, client);
    }
}
