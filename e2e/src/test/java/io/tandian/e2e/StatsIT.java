package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.STACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.SpareGateway;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import io.tandian.e2e.support.Wire;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StatsIT {

    private final User user = User.create();

    @Test
    void tenRacingSignInsCountOnceAndSixRacingMakeupsStopAtThree() {
        assertThat(user.call("GET /user/sign/count").data().asInt()).isZero();
        LocalDate today = LocalDate.now(ZoneId.of("Asia/Shanghai"));

        Race.of(10, i -> user.call("POST /user/sign").data());
        assertThat(user.call("GET /user/sign/calendar").data())
                .hasToString(
                        "{\"days\":[%d],\"total\":1,\"signedToday\":true,\"streak\":1,\"longest\":1,\"makeupsLeft\":3}",
                        today.getDayOfMonth());

        assertThat(Race.of(
                        6,
                        i -> user.call("POST /user/sign/makeup?date=" + today.minusDays(i + 1L))
                                .send()
                                .status()))
                .containsExactlyInAnyOrder(200, 200, 200, 409, 409, 409);
        assertThat(Sql.STATS.number("SELECT SUM(BIT_COUNT(days)) FROM sign_month WHERE user_id = ?", user.id()))
                .isEqualTo(4);
    }

    @Test
    void fiveThousandViewsByAThousandVisitorsAreCountedExactly() {
        long post = user.publish();

        Race.of(
                5,
                runner -> IntStream.range(0, 1_000)
                        .mapToObj(visitor -> Request.of("GET /blog/" + post)
                                .header("X-Visitor-Id", "v" + visitor)
                                .data())
                        .toList());

        JsonNode report = awaitViews(user, "blog:" + post, 5_000);
        assertThat(report.path("uv").asLong()).isBetween(970L, 1_030L);
    }

    @Test
    void aVisitorIsTheUserOrElseTheirDeclaredIdOrElseTheirAddressAndAgent() {
        long shop = User.admin().openShop(5, 5);
        String view = "GET /shop/" + shop;

        Stream.of(
                        user.call(view).header("X-Visitor-Id", "a"),
                        user.call(view).header("X-Visitor-Id", "b"),
                        Request.of(view).header("X-Visitor-Id", "a"),
                        Request.of(view).header("X-Visitor-Id", "a").header("User-Agent", "other"),
                        Request.of(view),
                        Request.of(view).header("X-Forwarded-For", "192.0.2.1"),
                        Request.of(view).header("User-Agent", "other"))
                .forEach(Request::data);

        assertThat(awaitViews(User.admin(), "shop:" + shop, 7).path("uv").asInt())
                .isEqualTo(4);
    }

    @Test
    void aCrawlerIsNoVisitorUnlessItHasALoginOrAnIdAndAPrefetchNeverIs() {
        long post = user.publish();
        String view = "GET /blog/" + post;
        String crawler = "Mozilla/5.0 (compatible; Baiduspider/2.0)";

        Stream.of(
                        Request.of(view).header("User-Agent", crawler),
                        user.call(view).header("Sec-Purpose", "prefetch;prerender"),
                        Request.of(view).header("X-Visitor-Id", "b").header("Purpose", "prefetch"),
                        Request.of(view).header("User-Agent", crawler).header("X-Visitor-Id", "a"),
                        user.call(view).header("User-Agent", crawler))
                .forEach(Request::data);

        assertThat(awaitViews(user, "blog:" + post, 2).path("uv").asInt()).isEqualTo(2);
    }

    @Test
    void aPostCountsTheSameViewsWhetherOrNotTheGatewayAnswers() {
        long post = user.publish();
        AtomicInteger reads = new AtomicInteger(1);
        SpareGateway.plain(user.call("GET /blog/" + post)).data();
        String before = Tandian.answersOfTheGateway();

        await().until(() -> {
            user.read(post);
            reads.incrementAndGet();
            return !Tandian.answersOfTheGateway().equals(before);
        });

        assertThat(awaitViews(user, "blog:" + post, reads.get()).path("uv").asInt())
                .isEqualTo(1);
    }

    @Test
    void aViewCountsThoughTheClientHangsUpAsSoonAsItHasItsAnswer() throws IOException {
        long post = user.publish();
        int views = 300;

        for (int view = 0; view < views; view++) {
            try (Wire wire = new Wire("GET /blog/%d HTTP/1.1\r\nHost: localhost\r\n\r\n".formatted(post))) {
                assertThat(wire.statusLine()).isEqualTo("HTTP/1.1 200");
            }
        }

        awaitViews(user, "blog:" + post, views);
    }

    @Test
    void onlySuccessfulReadsOfTheListedRoutesAreViews() {
        long marker = user.publish();
        user.read(marker);
        awaitViews(user, "blog:" + marker, 1);
        long before = report(User.admin(), "site").path("pv").asLong();

        Stream.of(
                        "/feed/newest",
                        "/user/me",
                        "/blog/987654321",
                        "/shop/987654321",
                        "/blog/hot?size=0",
                        "/blog/likes/" + marker)
                .forEach(path -> user.call("GET " + path).send());
        user.like(marker, true);
        Stream.of("/blog/hot", "/blog/of/follow", "/shop/of/type", "/shop/of/name", "/blog/" + marker)
                .forEach(path -> user.call("GET " + path).data());

        awaitViews(user, "blog:" + marker, 2);
        awaitViews(User.admin(), "site", before + 5);
        assertThat(Tandian.<List<String>>redis(redis -> redis.keys("*uv*987654321*")))
                .isEmpty();
    }

    @Test
    void aPageOfCardsIsNoViewOfItsShopsAndAMarkedReadIsNoViewAtAll() {
        long shop = User.admin().openShop(6, 6);
        long post = user.publish(Map.of("shopId", shop));
        user.read(post);
        awaitViews(user, "blog:" + post, 1);
        long before = report(User.admin(), "site").path("pv").asLong();

        assertThat(user.call("GET /blog/of/me").data().at("/0/shopName").asString())
                .isEqualTo("A shop");
        Stream.of("/blog/hot", "/shop/" + shop, "/blog/" + post)
                .forEach(path ->
                        user.call("GET " + path).header("X-No-View", "1").data());
        user.read(post);

        awaitViews(user, "blog:" + post, 2);
        awaitViews(User.admin(), "site", before + 1);
        assertThat(report(User.admin(), "shop:" + shop).path("pv").asLong()).isZero();
    }

    @Test
    @Tag("slow")
    void cleanStopsLoseNeitherSketchesNorViews() {
        long counted = user.publish();
        user.read(counted);
        awaitViews(user, "blog:" + counted, 1);
        long post = user.publish();
        STACK.stop(Part.STATS_SERVICE);
        try {
            Tandian.wipeRedis();
            IntStream.range(0, 50).forEach(i -> user.read(post));
            user.call("GET /user/sign/count").send().assertRefused(503, "UNAVAILABLE");
            user.read(post);
            STACK.stop(Part.GATEWAY);
        } finally {
            Tandian.recover();
        }

        awaitViews(user, "blog:" + post, 51);
        assertThat(report(user, "blog:" + counted).path("uv").asInt()).isOne();
    }

    private static JsonNode awaitViews(User asker, String scope, long views) {
        JsonNode report = await().until(
                        () -> report(asker, scope), seen -> seen.path("pv").asLong() >= views);
        assertThat(report.path("pv").asLong()).isEqualTo(views);
        return report;
    }

    /** Since yesterday, in case midnight falls within the test. */
    private static JsonNode report(User asker, String scope) {
        return asker.call("GET /stats/uv?scope=" + scope + "&from="
                        + LocalDate.now(ZoneId.of("Asia/Shanghai")).minusDays(1))
                .data();
    }
}
