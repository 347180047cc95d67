package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RatingIT {

    private final User admin = User.admin();
    private final User first = User.create();
    private final User second = User.create();

    @Test
    void aShopsFiguresFollowEditsMovesHidingBansAndDeletions() {
        long shop = admin.openShop(112, 20);
        long other = admin.openShop(112, 20.1);
        long older = rate(first, shop, 1);
        long newer = rate(first, shop, 5);
        long seconds = rate(second, shop, 4);
        assertFigures(shop, 3, 2, 4.5);
        assertThat(first.read(newer).path("rating").asInt()).isEqualTo(5);

        admin.setHidden("blog:" + newer, true);
        assertFigures(shop, 2, 2, 2.5);
        first.call("PUT /blog/" + older).json(Map.of("rating", 0)).data();
        assertFigures(shop, 2, 1, 4);
        admin.setBanned(second, true);
        assertFigures(shop, 1, 0, 0);
        admin.setBanned(second, false);
        second.forgetToken();
        second.call("PUT /blog/" + seconds)
                .json(Map.of("shopId", other, "rating", 3))
                .data();
        assertFigures(other, 1, 1, 3);
        first.delete(older);
        assertFigures(shop, 0, 0, 0);
    }

    @Test
    void aMergedShopsIdGivesTheOtherWithThePostsAndRatingsOfBoth() {
        long duplicate = admin.openShop(113, 20);
        long shop = admin.openShop(113, 20);
        long early = rate(first, duplicate, 2);
        long late = rate(second, shop, 5);
        first.read(early);

        admin.call("PUT /shop/" + duplicate + "/merge/" + shop).data();

        assertFigures(duplicate, 2, 2, 3.5);
        assertThat(Request.of("GET /shop/" + duplicate).data().path("id").asLong())
                .isEqualTo(shop);
        assertThat(Request.of("GET /shop/of/type?x=113&y=20").ids()).containsExactly(shop);
        Request.of("GET /shop/" + shop).data();
        await().untilAsserted(() ->
                assertThat(admin.call("GET /stats/top?kind=shop&size=50").ids()).contains(duplicate, shop));
        for (long id : List.of(duplicate, shop)) {
            assertThat(Request.of("GET /blog/of/shop?id=" + id).ids()).containsExactly(late, early);
        }
    }

    @Test
    void oneTopRatingDoesNotOutrankManyGoodOnes() {
        long lucky = admin.openShop(114, 20);
        long proven = admin.openShop(114.001, 20);
        long unrated = admin.openShop(114, 20);
        Sql.GEO.run("INSERT INTO shop_tally VALUES (?, 200, 0, 0, 0, 40, 160)", proven);
        rate(first, lucky, 5);
        assertFigures(lucky, 1, 1, 5);

        assertThat(Request.of("GET /shop/of/type?x=114&y=20&sortBy=rating").ids())
                .containsExactly(proven, lucky, unrated);
    }

    private static long rate(User user, long shop, int stars) {
        return user.publish(Map.of("shopId", shop, "rating", stars));
    }

    private static void assertFigures(long id, int posts, int ratings, double mean) {
        await().untilAsserted(() -> {
            JsonNode shop = Request.of("GET /shop/" + id).data();
            assertThat(tuple(
                            shop.path("posts").asInt(),
                            shop.path("ratings").asInt(),
                            shop.path("rating").asDouble(0)))
                    .isEqualTo(tuple(posts, ratings, mean));
        });
    }
}
