package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.STACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Crowd;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Report;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Samples;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Measures the figures in docs/feed.md. It checks the answers and judges no time. */
class FeedBenchmark {

    private static final Report REPORT = new Report("feed-benchmark");
    private static final int FOLLOWERS = 100_000;
    private static final int ROUNDS = 5;
    private static final int DEFAULT_INBOX_CAP = 120;

    @Test
    void pushToAHundredThousandActiveFollowers() {
        useDefaultsIn("push");
        User star = User.create();
        User nobody = User.create();
        User small = User.create();
        User reader = User.create();
        reader.follow(small);
        reader.feed();
        Crowd crowd = Crowd.of(FOLLOWERS);
        crowd.follow(star);
        String prefix = copyInbox(reader, crowd);
        IntStream.range(0, 300).forEach(i -> nobody.publish());

        Samples withNone = new Samples();
        Samples withMany = new Samples();
        Samples fanout = new Samples();
        Samples smallArrival = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            nobody.publish();
            withNone.time(nobody::publish);
            long start = System.nanoTime();
            long large = withMany.time(star::publish);
            smallArrival.time(() -> awaitIn(prefix, LongStream.of(reader.id()), small.publish()));
            // Every chunk's last follower, in whatever order the chunks finish.
            awaitIn(
                    prefix,
                    LongStream.iterate(crowd.lastId(), id -> id >= crowd.firstId(), id -> id - 1_000)
                            .sorted(),
                    large);
            fanout.addSince(start);
            assertThat(inboxesHolding(prefix, crowd, large)).isEqualTo(FOLLOWERS);
        }
        REPORT.add("publish, no followers", withNone);
        REPORT.add("publish, 100,000 followers", withMany);
        REPORT.add("in all 100,000 inboxes", fanout);
        REPORT.add("a small author's post, sent just after", smallArrival);
    }

    @Test
    void readersWhoFollowManyAndFew() {
        useDefaultsIn("hybrid");
        Crowd authors = Crowd.of(5_000);
        Sql.BLOG.run(
                "INSERT INTO post (user_id, title, content, images, created_at, updated_at) SELECT ? + n % 5000, 't', "
                        + "REPEAT('字', 100), '', 1700000000000 + n * 1000, 0 FROM " + Sql.NUMBERS + " ORDER BY n",
                authors.firstId());
        User many = User.create();
        User few = User.create();
        authors.beFollowedBy(many);
        authors.first(50).beFollowedBy(few);
        User pulled = User.create();
        Crowd.of(10_001).follow(pulled);
        List.of(many, few).forEach(reader -> reader.follow(pulled));
        long newest = pulled.publish();
        await().until(() -> Tandian.sentBoxOf(pulled).contains(newest));

        Samples warmMany = new Samples();
        Samples warmFew = new Samples();
        for (int round = 0; round < 2_000; round++) {
            (round < 1_000 ? new Samples() : warmMany).time(() -> firstPage(many, newest));
            (round < 1_000 ? new Samples() : warmFew).time(() -> firstPage(few, newest));
        }
        Samples cold = new Samples();
        for (int round = 0; round < 2 * ROUNDS; round++) {
            Tandian.wipeRedis();
            many.token();
            cold.time(() -> firstPage(many, newest));
        }
        Samples hot = new Samples();
        IntStream.range(0, 1_000)
                .forEach(i -> hot.time(() -> Request.of("GET /blog/hot").data()));
        REPORT.add("first page from an empty Redis, following 5,000", cold);
        REPORT.add("warm page, following 5,000", warmMany);
        REPORT.add("warm page, following 50", warmFew);
        REPORT.add("hot list", hot);
    }

    @Test
    void aFullInboxAndThePagePastIt() {
        useDefaultsIn("hybrid");
        Crowd authors = Crowd.of(200);
        Sql.BLOG.run(
                "INSERT INTO post (user_id, title, content, images, created_at, updated_at) SELECT ? + n % 200, 't', "
                        + "REPEAT('字', 100), '', 1700000000000 + n * 1000, 0 FROM " + Sql.NUMBERS
                        + " WHERE n < 4000 ORDER BY n",
                authors.firstId());
        User reader = User.create();
        authors.beFollowedBy(reader);
        String pastTheEnd = "";
        for (int read = 0; read <= DEFAULT_INBOX_CAP; read += 10) {
            pastTheEnd =
                    "?cursor=" + fullPage(reader, pastTheEnd).required("cursor").asString();
        }
        assertThat(Tandian.inboxOf(reader)).hasSize(DEFAULT_INBOX_CAP);

        String query = pastTheEnd;
        Samples inside = new Samples();
        Samples past = new Samples();
        for (int round = 0; round < 2_000; round++) {
            (round < 1_000 ? new Samples() : inside).time(() -> fullPage(reader, ""));
            (round < 1_000 ? new Samples() : past).time(() -> fullPage(reader, query));
        }

        long bytes = Tandian.redis(redis -> redis.keys("*:inbox:{" + reader.id() + "}*").stream()
                .mapToLong(redis::memoryUsage)
                .sum());
        REPORT.add("bytes of a full inbox", bytes);
        REPORT.add("a page inside the inbox, following 200", inside);
        REPORT.add("a page past the inbox", past);
    }

    private static JsonNode fullPage(User reader, String query) {
        JsonNode page = reader.call("GET /blog/of/follow" + query).data();
        assertThat(page.path("list")).hasSize(10);
        return page;
    }

    private static void useDefaultsIn(String mode) {
        STACK.resume(
                Part.FEED_SERVICE,
                Map.of(
                        "TANDIAN_FEED_MODE",
                        mode,
                        "TANDIAN_FEED_PULL_THRESHOLD",
                        "10000",
                        "TANDIAN_FEED_CHUNK_SIZE",
                        "1000",
                        "TANDIAN_FEED_INBOX_CAP",
                        Integer.toString(DEFAULT_INBOX_CAP)));
    }

    private static List<Long> firstPage(User reader, long newest) {
        List<Long> ids = Reply.ids(reader.call("GET /blog/of/follow").data().path("list"));
        assertThat(ids).hasSize(10).startsWith(newest);
        return ids;
    }

    /** Makes the crowd active, with copies of the empty inbox of a reader who has also followed once. */
    private static String copyInbox(User reader, Crowd crowd) {
        String key = Tandian.redis(redis -> redis.keys("*:inbox:{" + reader.id() + "}"))
                .get(0);
        String prefix = key.substring(0, key.indexOf('{'));
        Object[] markers = Tandian.redis(redis -> redis.zrangeWithScores(key, 0, -1)).stream()
                .flatMap(marker -> Stream.of(marker.getScore(), marker.getValue()))
                .toArray();
        Tandian.pipeline(redis -> crowd.ids().mapToObj(id -> redis.zadd(prefix + "{" + id + "}", markers)));
        return prefix;
    }

    private static long awaitIn(String prefix, LongStream readers, long post) {
        return Tandian.redis(redis -> {
            readers.forEach(id -> await().pollInSameThread()
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> redis.zscore(prefix + "{" + id + "}", member(post)) != null));
            return post;
        });
    }

    private static long inboxesHolding(String prefix, Crowd crowd, long post) {
        return Tandian.pipeline(
                        redis -> crowd.ids().mapToObj(id -> redis.zscore(prefix + "{" + id + "}", member(post))))
                .stream()
                .filter(Objects::nonNull)
                .count();
    }

    private static String member(long post) {
        return "%016d".formatted(post);
    }
}
