package io.tandian.deploy.course;

import io.tandian.common.api.Require;
import io.tandian.common.geo.ShopFingerprint;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Shop types and shops. */
final class ShopsImport {

    private static final double MAX_LATITUDE = 85.05112878;
    private static final String LATEST_REVISION = "SELECT COALESCE(MAX(revision), 0) FROM shop";

    private final Source source;
    private final TargetSchema geo;
    private final PhotoImport photos;
    private final Ids types = new Ids();
    private final Ids shops = new Ids();

    ShopsImport(Source source, TargetSchema geo, PhotoImport photos) {
        this.source = source;
        this.geo = geo;
        this.photos = photos;
    }

    Ids ids() {
        return shops;
    }

    Tally types() throws SQLException {
        Tally tally = new Tally("tb_shop_type");
        geo.execute("DELETE FROM shop_type");
        try (var rows = geo.into("shop_type", "id, name, icon, sort")) {
            source.scan(tally, "SELECT * FROM tb_shop_type ORDER BY id", row -> {
                rows.add(row.getLong("id"), Source.text(row, "name"), Source.text(row, "icon"), count(row, "sort"));
                types.add(row.getLong("id"));
                tally.write();
            });
        }
        return tally;
    }

    Tally shops() throws SQLException {
        Tally tally = new Tally("tb_shop");
        long latest = Long.parseLong(geo.column(LATEST_REVISION).get(0));
        // A running geo-service keeps shops until the revision rises, so a shop whose links change takes its new one.
        String revise = "revision = IF(images = %s, revision, VALUES(revision))".formatted(photos.mended("images"));
        try (var rows = geo.into(
                "shop",
                "id, name, type_id, images, area, address, x, y, avg_price, sold, comments, score, open_hours, fingerprint, "
                        + "deleted, revision, created_at, updated_at",
                revise + ", " + photos.onDuplicate("images"))) {
            source.scan(tally, "SELECT * FROM tb_shop ORDER BY id", row -> copy(row, latest, rows, tally));
        }
        geo.execute("UPDATE shop_revision SET latest = (" + LATEST_REVISION + ")");
        return tally;
    }

    private void copy(ResultSet row, long latestRevision, TargetSchema.Inserts rows, Tally tally) throws SQLException {
        long id = row.getLong("id");
        boolean swapped = Math.abs(row.getDouble("y")) > 90;
        double x = row.getDouble(swapped ? "y" : "x");
        double y = row.getDouble(swapped ? "x" : "y");
        if (id > Require.MAX_SAFE_INTEGER || Math.abs(x) > 180 || Math.abs(y) > MAX_LATITUDE) {
            tally.skip("its position or its id is out of range");
            return;
        }
        if (swapped) {
            tally.mend("x and y swapped back");
        }
        if (!types.contains(row.getLong("type_id"))) {
            tally.mend("its type does not exist, so only searches across types find it");
        }
        String name = Source.text(row, "name");
        // Ids are unique and rise, so they give revisions that no row has yet.
        rows.add(
                id,
                name,
                row.getLong("type_id"),
                photos.keep(Source.text(row, "images")),
                row.getString("area"),
                row.getString("address"),
                x,
                y,
                row.getObject("avg_price") == null ? null : count(row, "avg_price"),
                count(row, "sold"),
                count(row, "comments"),
                count(row, "score"),
                row.getString("open_hours"),
                ShopFingerprint.of(name, x, y),
                false,
                latestRevision + id,
                source.millis(row, "create_time"),
                source.millis(row, "update_time"));
        shops.add(id);
        tally.write();
    }

    private static long count(ResultSet row, String column) throws SQLException {
        return Math.min(row.getLong(column), Integer.MAX_VALUE);
    }
}
