package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.COLLECTOR;
import static io.tandian.e2e.support.Tandian.STACK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.User;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ObservabilityIT {
    private static final String TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";

    private final User author = User.create();
    private final User reader = User.create();

    @Test
    void oneTraceRunsFromTheGatewayThroughRocketMqAndFeign() {
        reader.follow(author);

        Reply published = author.call("POST /blog")
                .header("traceparent", "00-" + TRACE + "-00f067aa0ba902b7-01")
                .json(Map.of("title", "A title", "content", "Some words"))
                .send();

        assertThat(published.header("X-Trace-Id")).isEqualTo(TRACE);
        // Nothing but the fan-out, behind the broker, asks social-service for followers.
        for (String seen : List.of("gateway", "blog-service", "consume BlogPublished", "social-service")) {
            await(seen).until(() -> COLLECTOR.hasSeen(TRACE, seen));
        }
    }

    @Test
    void everyAnswerHasATraceIdOfItsOwn() {
        assertThat(Stream.of("GET /blog/hot", "GET /user/me", "GET /no/such/route")
                        .map(line -> Request.of(line).send().header("X-Trace-Id")))
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("[0-9a-f]{32}"));
    }

    @Test
    void theMetricsFollowAPostToItsReader() {
        double rebuilds = total(Part.FEED_SERVICE, "tandian_feed_rebuilds_total");
        double deliveries = total(Part.FEED_SERVICE, "tandian_feed_delivery_seconds_count");
        double cacheReads = total(Part.BLOG_SERVICE, "tandian_cache_reads_total");

        reader.follow(author);
        reader.feed();
        reader.read(author.publish());

        assertThat(total(Part.FEED_SERVICE, "tandian_feed_rebuilds_total")).isGreaterThan(rebuilds);
        assertThat(total(Part.BLOG_SERVICE, "tandian_cache_reads_total")).isGreaterThan(cacheReads);
        await().until(() -> total(Part.FEED_SERVICE, "tandian_feed_delivery_seconds_count") > deliveries);
    }

    @Test
    void theOutboxShowsItsAgeUntilTheBrokerAnswers() {
        STACK.freeze(Part.ROCKETMQ_BROKER);
        try {
            author.publish();
            await().until(() -> total(Part.BLOG_SERVICE, "tandian_outbox_age_seconds") > 0);
        } finally {
            STACK.thaw(Part.ROCKETMQ_BROKER);
        }
        await().until(() -> total(Part.BLOG_SERVICE, "tandian_outbox_age_seconds") == 0);
    }

    /** The sum over every replica and every label. */
    private static double total(Part service, String metric) {
        return STACK.managementPorts(service).stream()
                .map(port -> Request.of("GET /actuator/prometheus").to(port).send())
                .flatMap(scrape -> new String(scrape.response().body(), UTF_8).lines())
                .filter(line -> line.startsWith(metric + "{"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }
}
