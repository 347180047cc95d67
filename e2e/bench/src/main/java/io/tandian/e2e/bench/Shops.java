package io.tandian.e2e.bench;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The places as shops with ids from 1. Each further copy of a place lies within about a kilometre of it. */
record Shops(List<Place> places, List<String> types, int copies) {

    private static final int TOWNS = 10;
    private static final int TYPES = 10;
    private static final double TOWN_DEGREES = 0.05;
    private static final double COPY_DEGREES = 0.01;

    static Shops of(List<Place> places, int copies) {
        return new Shops(places, places.stream().map(Place::type).distinct().toList(), copies);
    }

    static List<Place> generate(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(id -> {
                    SplittableRandom random = Dice.PLACE.of(id);
                    int town = random.nextInt(TOWNS);
                    return new Place(
                            "虚构 " + Words.pick(Dice.TEXT.of(-id), 3),
                            "虚构类型 " + (1 + random.nextInt(TYPES)),
                            random.nextGaussian(110 + town, TOWN_DEGREES),
                            random.nextGaussian(30, TOWN_DEGREES));
                })
                .toList();
    }

    int count() {
        return places.size() * copies;
    }

    Place place(int id) {
        Place original = places.get((id - 1) % places.size());
        if (id <= places.size()) {
            return original;
        }
        SplittableRandom random = Dice.PLACE.of(id);
        return new Place(
                original.name() + " " + id,
                original.type(),
                original.x() + random.nextDouble(-COPY_DEGREES, COPY_DEGREES),
                original.y() + random.nextDouble(-COPY_DEGREES, COPY_DEGREES));
    }

    int typeId(Place place) {
        return types.indexOf(place.type()) + 1;
    }
}
