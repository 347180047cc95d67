package io.tandian.geo.shop;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Works out what an import does to the stored shops, and stores nothing. */
@Component
class ShopMatcher {

    /** A shop as the import leaves it. The row of a new shop has no id. */
    record Match(ShopRow row, boolean changed) {}

    private final ShopMapper mapper;
    private final Clock clock;

    ShopMatcher(ShopMapper mapper, Clock clock) {
        this.mapper = mapper;
        this.clock = clock;
    }

    /**
     * Applies each entry to the shop that has its name and position, or else to a new one. Every entry has a name, a
     * position and a known type. The result has each shop once, in the order of the entries.
     */
    List<Match> match(List<ShopFields> entries, Conversion conversion) {
        List<Point> positions = entries.stream()
                .map(entry -> conversion.toStored(entry.position()))
                .toList();
        List<String> fingerprints = IntStream.range(0, entries.size())
                .mapToObj(
                        i -> ShopRow.fingerprintOf(requireNonNull(entries.get(i).name()), positions.get(i)))
                .toList();
        Map<String, ShopRow> stored = mapper.findByFingerprints(fingerprints).stream()
                .collect(toMap(row -> row.fingerprint, identity(), (oldest, newer) -> oldest));
        Map<String, Shop> before =
                stored.values().stream().collect(toMap(row -> row.fingerprint, row -> row.toShop(clock)));
        Map<String, ShopRow> after = new LinkedHashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            after.computeIfAbsent(fingerprints.get(i), fingerprint -> stored.getOrDefault(fingerprint, new ShopRow()))
                    .apply(entries.get(i), positions.get(i));
        }
        return after.values().stream()
                .map(row -> new Match(row, row.id == null || !row.toShop(clock).equals(before.get(row.fingerprint))))
                .toList();
    }
}
