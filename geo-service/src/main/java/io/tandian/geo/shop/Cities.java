package io.tandian.geo.shop;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.geo.City;
import io.tandian.common.redis.ValueKey;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import io.tandian.platform.redis.ValueCache;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import org.springframework.stereotype.Service;

/** The cities that have open shops. */
@Service
class Cities {

    @Schema(name = "City", description = "x and y are the middle of its shops")
    record Summary(String name, double x, double y, long shops) {

        /** For two spellings of one city. This one's is the commoner. */
        Summary with(Summary other) {
            long all = shops + other.shops;
            return new Summary(
                    name, (x * shops + other.x * other.shops) / all, (y * shops + other.y * other.shops) / all, all);
        }
    }

    static final ValueKey<Summary[]> KEY = new ValueKey<>("cities", Summary[].class);

    private static final int MAX_LISTED = 2_000;

    private final CityMapper mapper;
    private final ValueCache cache;

    Cities(CityMapper mapper, ValueCache cache) {
        this.mapper = mapper;
        this.cache = cache;
    }

    /** The largest first. */
    List<Summary> all(Conversion conversion) {
        return Arrays.stream(cache.get(KEY, 0, this::load))
                .map(city -> {
                    Point shown = conversion.toClient(new Point(city.x(), city.y()));
                    return new Summary(city.name(), shown.x(), shown.y(), city.shops());
                })
                .toList();
    }

    private Summary[] load() {
        return mapper.findLargest(MAX_LISTED).stream()
                .collect(toMap(city -> City.keyOf(city.name()), identity(), Summary::with, LinkedHashMap::new))
                .values()
                .stream()
                .sorted(Comparator.comparingLong(Summary::shops).reversed())
                .toArray(Summary[]::new);
    }
}
