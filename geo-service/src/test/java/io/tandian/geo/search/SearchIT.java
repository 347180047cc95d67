package io.tandian.geo.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.common.api.PageQuery;
import io.tandian.common.redis.ValueKey;
import io.tandian.geo.GeoFixture;
import io.tandian.geo.place.Point;
import io.tandian.geo.shop.Shop;
import io.tandian.geo.shop.ShopFields;
import io.tandian.geo.shop.Shops;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

class SearchIT extends GeoFixture {

    private record Model(long id, long typeId, Point at, int score, int comments) {}

    @Autowired
    private ShopSearch search;

    @Autowired
    private GeoIndex index;

    @Autowired
    private Shops shops;

    private final Map<Long, Model> model = new TreeMap<>();
    private Random random;
    private Point town;

    @ParameterizedTest
    @CsvSource({"1, 120.15, 30.33", "2, 180, -17", "3, 0, 0", "4, -179.99, 78", "5, 20, 85"})
    void everySearchEqualsBruteForceThroughChangesAndWipes(long seed, double x, double y) {
        random = new Random(seed);
        town = new Point(x, y);
        for (int step = 0; step < 150; step++) {
            change();
            if (step >= 40) {
                checkCircle();
                checkBox();
            }
        }
    }

    @Test
    void whileALargeIndexIsRebuiltSearchesAreWholeAndAfterwardsNeedNoMysql() {
        createInARow(5_000);
        Area aroundTheLast = Area.circle(new Point(120.5, 30), 5_000);
        Supplier<List<String>> nearest =
                () -> search.search(aroundTheLast, 1L, ShopOrder.DISTANCE, new PageQuery(1, 3), AS_STORED).stream()
                        .map(Shop::name)
                        .toList();
        assertThat(index.candidates(1L, aroundTheLast, 3))
                .as("the index at the first search")
                .isEmpty();

        await().pollInterval(Duration.ofMillis(1)).until(() -> {
            assertThat(nearest.get()).containsExactly("4999", "4998", "4997");
            return index.candidates(1L, aroundTheLast, 3).isPresent();
        });

        long before = selects();
        assertThat(nearest.get()).containsExactly("4999", "4998", "4997");
        assertThat(selects()).isEqualTo(before);
        assertThat(index.candidates(1L, aroundTheLast, 3).orElseThrow()).hasSize(3);
    }

    @Test
    void aChangeShowsAtOnceEvenIfRedisStillHoldsTheOldShop() {
        Point at = new Point(120, 30);
        long id = writer.create(fields(null, "old", 1, at, 0, 0), AS_STORED);
        Supplier<List<Shop>> nearest =
                () -> search.search(Area.circle(at, 100), 1L, ShopOrder.DISTANCE, new PageQuery(1, 3), AS_STORED);
        assertThat(nearest.get()).map(Shop::name).containsExactly("old");
        shops.find(id);
        String key = generation.key(new ValueKey<>("shop", Shop.class).name(id));
        String stale = redis.opsForValue().get(key);

        writer.update(fields(id, "new", 1, at, 0, 0), AS_STORED);
        redis.opsForValue().set(key, stale);

        assertThat(shops.find(id)).map(Shop::name).contains("old");
        assertThat(nearest.get()).map(Shop::name).containsExactly("new");
    }

    @Test
    void fromFarOutsideACrowdTheSearchClosesInOnItsEdge() {
        createInARow(900);
        Area fromTheWest = Area.circle(new Point(119.72, 30), 50_000);

        assertThat(index.candidates(null, fromTheWest, 3).orElseThrow()).hasSize(3);
        assertThat(search.search(fromTheWest, null, ShopOrder.DISTANCE, new PageQuery(1, 3), AS_STORED))
                .map(Shop::name)
                .containsExactly("0", "1", "2");
    }

    @Test
    void aCrowdAtOneSpotIsPagedByIdWithNoRepeatOrGap() {
        town = new Point(120, 30);
        writer.upsert(
                IntStream.range(0, 620)
                        .mapToObj(i -> fields(null, "s" + i, 1, town, 0, 0))
                        .toList(),
                AS_STORED);

        assertThat(allPages(Area.circle(town, 10), null, ShopOrder.DISTANCE, 50))
                .hasSize(620)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"咖啡, 100%咖啡 a_b咖啡馆", "%, 100%咖啡", "_, a_b咖啡馆", "CAFE, Cafe", "😀, 😀", "'', 100%咖啡 a_b咖啡馆 Cafe 😀 😎"})
    void aNameIsSearchedAsPlainText(String text, String found) {
        Stream.of("100%咖啡", "a_b咖啡馆", "Cafe", "😀", "😎")
                .forEach(name -> writer.create(fields(null, name, 1, new Point(1, 1), 0, 0), AS_STORED));

        assertThat(search.byName(text, new PageQuery(1, 10), AS_STORED))
                .map(Shop::name)
                .containsExactly(found.split(" ", -1));
    }

    private void change() {
        int roll = model.size() < 30 ? 0 : random.nextInt(100);
        if (roll >= 95) {
            wipeRedis();
        } else if (roll >= 80) {
            writer.delete(model.remove(anyShop().id()).id());
        } else {
            Point at = !model.isEmpty() && random.nextInt(4) == 0 ? anyShop().at() : nearTown();
            ShopFields shop = fields(
                    roll < 50 ? null : anyShop().id(),
                    "s",
                    1 + random.nextLong(2),
                    at,
                    random.nextInt(4),
                    random.nextInt(4));
            long id = shop.id() == null ? writer.create(shop, AS_STORED) : shop.id();
            writer.update(fields(id, "s", shop.typeId(), at, shop.score(), shop.comments()), AS_STORED);
            model.put(id, new Model(id, shop.typeId(), at, shop.score(), shop.comments()));
        }
    }

    private void checkCircle() {
        Point centre = nearTown();
        // Often with a shop a hair inside or outside the edge.
        double radius = random.nextBoolean()
                ? random.nextInt(1, 50_000)
                : Math.max(1, metres(centre, anyShop().at()) + (random.nextBoolean() ? 0.01 : -0.01));
        ShopOrder order = List.of(ShopOrder.DISTANCE, ShopOrder.DISTANCE, ShopOrder.SCORE, ShopOrder.COMMENTS)
                .get(random.nextInt(4));
        check(Area.circle(centre, radius), centre, order, at -> metres(centre, at) <= radius);
    }

    private void checkBox() {
        Point one = anyShop().at();
        Point other = nearTown();
        Point west = eastOfTown(one) <= eastOfTown(other) ? one : other;
        Point east = west.equals(one) ? other : one;
        double south = Math.min(one.y(), other.y());
        double north = Math.max(one.y(), other.y());
        check(
                new BoxQuery(west.x(), south, east.x(), north).area(AS_STORED),
                new Point(town.x() + (eastOfTown(west) + eastOfTown(east)) / 2, (south + north) / 2),
                ShopOrder.DISTANCE,
                at -> at.y() >= south
                        && at.y() <= north
                        && eastOfTown(at) >= eastOfTown(west)
                        && eastOfTown(at) <= eastOfTown(east));
    }

    private void check(Area area, Point centre, ShopOrder order, Predicate<Point> inside) {
        Long typeId = random.nextBoolean() ? null : 1 + random.nextLong(2);
        ToDoubleFunction<Model> key = switch (order) {
            case DISTANCE -> shop -> Math.round(1_000 * metres(centre, shop.at()));
            case SCORE -> shop -> -shop.score();
            case COMMENTS -> shop -> -shop.comments();
            case RATING -> shop -> 0;
        };
        assertThat(allPages(area, typeId, order, random.nextInt(3, 20)))
                .as("%s of type %s by %s", area, typeId, order)
                .isEqualTo(model.values().stream()
                        .filter(shop -> inside.test(shop.at()) && (typeId == null || typeId == shop.typeId()))
                        .sorted(Comparator.comparingDouble(key))
                        .map(Model::id)
                        .toList());
    }

    private List<Long> allPages(Area area, Long typeId, ShopOrder order, int size) {
        List<Long> ids = new ArrayList<>();
        for (int page = 1; ids.size() == (page - 1) * size; page++) {
            search.search(area, typeId, order, new PageQuery(page, size), AS_STORED)
                    .forEach(shop -> ids.add(shop.id()));
        }
        return ids;
    }

    /** From a fraction of a metre away, where Redis's rounding matters, to some 20 km. */
    private Point nearTown() {
        double spread = List.of(1e-5, 1e-3, 0.05, 0.15).get(random.nextInt(4));
        return new Point(
                Math.IEEEremainder(town.x() + random.nextDouble(-spread, spread), 360),
                Math.min(85.05112878, town.y() + random.nextDouble(-spread, spread)));
    }

    private double eastOfTown(Point point) {
        return Math.IEEEremainder(point.x() - town.x(), 360);
    }

    private Model anyShop() {
        return List.copyOf(model.values()).get(random.nextInt(model.size()));
    }

    /** By the chord through the sphere, so as not to share a mistake with the code under test. */
    private static double metres(Point a, Point b) {
        double[] u = vector(a);
        double[] v = vector(b);
        double chord = Math.hypot(Math.hypot(u[0] - v[0], u[1] - v[1]), u[2] - v[2]);
        return 2 * 6_372_797.560856 * Math.asin(chord / 2);
    }

    private static double[] vector(Point point) {
        double x = Math.toRadians(point.x());
        double y = Math.toRadians(point.y());
        return new double[] {Math.cos(y) * Math.cos(x), Math.cos(y) * Math.sin(x), Math.sin(y)};
    }
}
