package io.tandian.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Report;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Samples;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.User;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;

/** Measures the figures in docs/shops.md. It checks the answers and judges no time. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ShopBenchmark {

    private static final Report REPORT = new Report("shop-benchmark");

    private final User admin = User.admin();
    private final Random random = new Random(1);

    @Test
    @Order(1)
    void theNearestPageInADenseCityAndInATown() {
        importAround(100, 1_000);
        importAround(110, 100_000);
        Samples town = new Samples();
        Samples city = new Samples();
        for (int round = 0; round < 2_000; round++) {
            (round < 1_000 ? new Samples() : town).time(() -> nearestPage(100));
            (round < 1_000 ? new Samples() : city).time(() -> nearestPage(110));
        }
        Samples outside = new Samples();
        IntStream.range(0, 100)
                .forEach(i -> outside.time(() -> Request.of("GET /shop/of/type?typeId=1&radius=50000&x=110.57&y=30")
                        .ids()));
        REPORT.add("nearest page from 26 km outside the 100,000", outside);
        REPORT.add("nearest page among 1,000", town);
        REPORT.add("nearest page among 100,000", city);
    }

    @Test
    @Order(3)
    void unknownIds() {
        long post = admin.publish();
        for (String route : List.of("GET /shop/", "GET /blog/")) {
            await().until(() -> selectsFor(route, 1_000_000_000, 1_000) < 100);
            REPORT.add(
                    "MySQL selects of any kind during 100,000 unknown ids, " + route,
                    selectsFor(route, 2_000_000_000, 100_000));
        }
        admin.read(post);
        Race.of(8, runner -> {
            IntStream.rangeClosed(1, 101_000)
                    .filter(id -> id % 8 == runner)
                    .forEach(id -> Request.of("GET /shop/" + id).data());
            return runner;
        });
    }

    @Test
    @Order(2)
    void largeImports() {
        importAround(120, 50_000);
        importAround(130, 500_000);
    }

    /** Shops spread evenly over a square that lies within 50 km of its centre. */
    private void importAround(int longitude, int rows) {
        String file = IntStream.range(0, rows)
                .mapToObj(i -> "虚构店铺 %d,%s,%s,某区某路 %d 号\n"
                        .formatted(i, longitude + random.nextDouble(-0.3, 0.3), 30 + random.nextDouble(-0.3, 0.3), i))
                .collect(joining("", "name,x,y,address\n", ""));
        Samples time = new Samples();
        JsonNode report = time.time(() -> admin.call("POST /shop/import?typeId=1")
                .body("text/csv", BodyPublishers.ofString(file))
                .data());
        assertThat(report.path("created").asInt()).isEqualTo(rows);
        REPORT.add("import of " + rows, time);
    }

    private List<Long> nearestPage(int longitude) {
        List<Long> ids = Request.of("GET /shop/of/type?typeId=1&radius=50000&x=%s&y=%s"
                        .formatted(longitude + random.nextDouble(-0.2, 0.2), 30 + random.nextDouble(-0.2, 0.2)))
                .ids();
        assertThat(ids).hasSize(10);
        return ids;
    }

    private long selectsFor(String route, long from, int requests) {
        long first = from + random.nextInt(100_000_000);
        long before = selects();
        Race.of(8, runner -> {
            for (long id = first + runner; id < first + requests; id += 8) {
                assertThat(Request.of(route + id).send().status()).isEqualTo(404);
            }
            return runner;
        });
        return selects() - before;
    }

    private static long selects() {
        return Long.parseLong(
                Sql.GEO.rows("SHOW GLOBAL STATUS LIKE 'Com_select'").get(0).get(1));
    }
}
