package io.tandian.geo.rating;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.blog.ShopPost;
import io.tandian.common.blog.ShopPostSnapshot;
import io.tandian.geo.GeoFixture;
import io.tandian.geo.place.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;

/** Whatever the order of events and merges, each shop's figures are those of the posts as they finally stand. */
class RatingsPropertyIT extends GeoFixture {

    private static final int SHOPS = 5;
    private static final int USERS = 4;

    @Autowired
    private Ratings ratings;

    @BeforeEach
    @AfterEach
    void forgetPosts() {
        Stream.of("shop_post", "author_standing", "shop_tally WHERE shop_id > 0")
                .forEach(rows -> jdbc.sql("DELETE FROM " + rows).update());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void figuresFollowThePosts(long seed) {
        Random random = new Random(seed);
        List<Long> shops = IntStream.range(0, SHOPS)
                .mapToObj(i -> writer.create(fields(null, "Shop " + i, 1, new Point(120, 30), 0, 0), AS_STORED))
                .toList();
        Map<Long, ShopPost> posts = new HashMap<>();
        Map<Long, Boolean> suspended = new HashMap<>();
        List<Runnable> events = new ArrayList<>();
        for (long time = 1; time <= 60; time++) {
            long id = 1L + random.nextInt(16);
            long user = 1 + id % USERS;
            long version = time;
            if (random.nextInt(8) == 0) {
                boolean banned = random.nextInt(3) == 0;
                suspended.put(user, banned);
                events.add(() -> ratings.authorChanged(user, banned, version));
                continue;
            }
            long shop = random.nextInt(8) == 0 ? 0 : shops.get(random.nextInt(SHOPS));
            ShopPost post = new ShopPost(id, user, shop, random.nextInt(6), time, random.nextInt(5) > 0, version);
            posts.put(id, post);
            events.add(() -> ratings.postChanged(post));
            if (random.nextInt(3) == 0) {
                events.add(() -> ratings.listed(new ShopPostSnapshot(List.of(post), List.of(), true)));
            }
        }
        events.add(() -> writer.merge(shops.get(0), shops.get(1)));
        events.add(() -> writer.merge(shops.get(1), shops.get(2)));
        // Reading fills the cache, which each later change must then correct.
        events.addAll(Collections.nCopies(10, () -> ratings.of(shops)));
        Collections.shuffle(events, random);

        events.forEach(Runnable::run);

        Map<Long, Long> merged = Map.of(shops.get(0), shops.get(2), shops.get(1), shops.get(2));
        ratings.of(shops)
                .forEach((shop, tally) -> assertThat(tally)
                        .as("shop %d", shops.indexOf(shop))
                        .isEqualTo(tallyOf(posts.values().stream()
                                .filter(post -> post.live() && !suspended.getOrDefault(post.authorId(), false))
                                .filter(post -> merged.getOrDefault(post.shopId(), post.shopId())
                                        .equals(shop))
                                .toList())));
    }

    @Test
    void aRatingChangesNoShop() {
        long shop = writer.create(fields(null, "Shop", 1, new Point(120, 30), 0, 0), AS_STORED);
        Map<String, Object> before =
                jdbc.sql("SELECT * FROM shop_revision").query().singleRow();

        ratings.postChanged(new ShopPost(1, 1, shop, 5, 1, true, 1));

        assertThat(ratings.of(List.of(shop)).get(shop).rating()).isEqualTo(5);
        assertThat(jdbc.sql("SELECT * FROM shop_revision").query().singleRow()).isEqualTo(before);
    }

    private static Tally tallyOf(List<ShopPost> posts) {
        Map<Long, Integer> newest = new HashMap<>();
        posts.stream()
                .filter(post -> post.rating() > 0)
                .sorted(Comparator.comparingLong(ShopPost::ratedAt))
                .forEach(post -> newest.put(post.authorId(), post.rating()));
        return Tally.of(
                posts.size(),
                IntStream.rangeClosed(1, 5)
                        .mapToObj(stars -> Collections.frequency(newest.values(), stars))
                        .toList());
    }
}
