package io.tandian.geo.shop;

import static java.util.Objects.requireNonNull;

import io.tandian.common.api.SqlIds;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Works out what an import does to the stored shops, and stores nothing. */
@Component
class ShopMatcher {

    /** A shop as the import leaves it. The row of a new shop has no id. */
    record Match(ShopRow row, boolean changed) {}

    /** An export and a spreadsheet both round coordinates, which must not move a shop. */
    private static final double ROUNDING_METRES = 0.1;

    private final ShopMapper mapper;

    ShopMatcher(ShopMapper mapper) {
        this.mapper = mapper;
    }

    /**
     * Applies each entry to the shop that has its id, or else its name and position, or else to a new one. An entry for a shop
     * that was merged changes nothing, so that a file which is imported again does not bring the duplicate back. Every entry has
     * a name, a position and a known type. The result has each shop once, in the order of the entries.
     */
    List<Match> match(List<ShopFields> entries, Conversion conversion) {
        List<Point> positions = entries.stream()
                .map(entry -> conversion.toStored(entry.position()))
                .toList();
        List<String> fingerprints = IntStream.range(0, entries.size())
                .mapToObj(
                        i -> ShopRow.fingerprintOf(requireNonNull(entries.get(i).name()), positions.get(i)))
                .toList();
        Map<Long, ShopRow> byId = namedIn(entries);
        Map<String, ShopRow> byFingerprint = new HashMap<>();
        mapper.findByFingerprints(fingerprints)
                .forEach(row -> byFingerprint.putIfAbsent(row.fingerprint, byId.getOrDefault(row.id, row)));

        Map<ShopRow, List<Object>> before = new LinkedHashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            ShopRow named = byId.get(entries.get(i).id());
            ShopRow row =
                    named != null ? named : byFingerprint.computeIfAbsent(fingerprints.get(i), none -> new ShopRow());
            before.computeIfAbsent(row, ShopRow::importedValues);
            Point stored = new Point(row.x, row.y);
            if (!row.deleted) {
                row.apply(
                        entries.get(i),
                        named != null && stored.metresTo(positions.get(i)) < ROUNDING_METRES
                                ? stored
                                : positions.get(i));
            }
        }
        return before.entrySet().stream()
                .map(shop -> new Match(
                        shop.getKey(),
                        shop.getKey().id == null
                                || !shop.getKey().importedValues().equals(shop.getValue())))
                .toList();
    }

    private Map<Long, ShopRow> namedIn(List<ShopFields> entries) {
        List<Long> ids =
                entries.stream().map(ShopFields::id).filter(Objects::nonNull).toList();
        Map<Long, ShopRow> rows = new HashMap<>();
        mapper.findAll(SqlIds.of(ids)).stream()
                .filter(row -> !row.deleted || row.mergedInto != null)
                .forEach(row -> rows.put(row.id, row));
        return rows;
    }
}
