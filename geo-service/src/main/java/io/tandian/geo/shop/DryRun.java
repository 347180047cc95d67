package io.tandian.geo.shop;

import io.tandian.geo.place.Conversion;
import java.time.Clock;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Goes through one file's batches as an import would, and stores nothing. */
public final class DryRun {

    private static final int PREVIEW_SIZE = 10;

    private final ShopMatcher matcher;
    private final Conversion conversion;
    private final Clock clock;
    private final Map<String, Shop> preview = new LinkedHashMap<>();

    /** The shops that earlier batches would have created, by the first half of their fingerprints to save memory. */
    private final Set<Long> created = new HashSet<>();

    DryRun(ShopMatcher matcher, Conversion conversion, Clock clock) {
        this.matcher = matcher;
        this.conversion = conversion;
        this.clock = clock;
    }

    public Written upsert(List<ShopFields> entries) {
        int changed = 0;
        int before = created.size();
        for (ShopMatcher.Match match : matcher.match(entries, conversion)) {
            ShopRow row = match.row();
            if (row.id == null) {
                created.add(HexFormat.fromHexDigitsToLong(row.fingerprint, 0, 16));
            } else if (match.changed()) {
                changed++;
            }
            if (preview.size() < PREVIEW_SIZE) {
                preview.putIfAbsent(row.fingerprint, previewOf(row));
            }
        }
        return new Written(created.size() - before, changed);
    }

    /** The file's first shops, in the client's datum. One that does not exist yet has the id 0. */
    public List<Shop> preview() {
        return List.copyOf(preview.values());
    }

    private Shop previewOf(ShopRow row) {
        if (row.id == null) {
            row.id = 0L;
            row.createdAt = clock.millis();
            row.updatedAt = row.createdAt;
        }
        return row.toShop(clock).seenFrom(null, conversion);
    }
}
