package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.identity.Login;
import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Crowd;
import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Report;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Samples;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.UnreadStream;
import io.tandian.e2e.support.User;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Measures the figures in docs/notices.md. It checks the answers and judges no time. */
class NoticeBenchmark {

    private static final Report REPORT = new Report("notice-benchmark");
    private static final int STREAMS = 10_000;

    private final User author = User.create();
    private final User fan = User.create();

    /** The rates with and without the streams take turns, so that the machine's changing speed falls on both alike. */
    @Test
    void tenThousandIdleStreams() throws IOException {
        Request read = fan.call("GET /blog/" + author.publish());
        List<String> tokens = logIn(Crowd.of(STREAMS));
        rateOf(read, Duration.ofSeconds(25));
        for (int round = 1; round <= 3; round++) {
            long without = rateOf(read, Duration.ofSeconds(12));
            List<UnreadStream> idle = new ArrayList<>();
            for (String token : tokens) {
                idle.add(new UnreadStream(token));
            }
            for (UnreadStream stream : idle) {
                assertThat(stream.next()).hasValue(0);
            }
            rateOf(read, Duration.ofSeconds(5));
            REPORT.add(
                    "reads a second without and with the streams",
                    without + " " + rateOf(read, Duration.ofSeconds(12)));
            REPORT.add("a like, from its request to the stream", timesOfLikes());
            REPORT.add(
                    "the gateway's heap after a full collection",
                    Request.of("GET /actuator/metrics/jvm.gc.live.data.size")
                                            .to(Tandian.STACK.managementPort(Part.GATEWAY))
                                            .send()
                                            .json()
                                            .at("/measurements/0/value")
                                            .asLong()
                                    / 1_000_000
                            + " MB");
            for (UnreadStream stream : idle) {
                stream.close();
            }
            rateOf(read, Duration.ofSeconds(3));
        }
    }

    @Test
    void aPostWithAHundredThousandLikes() {
        long post = author.publish();
        Crowd crowd = Crowd.of(100_000);
        Sql.SOCIAL.run(
                "INSERT INTO notice_act (user_id, kind, subject, actor_id, id, stands, version, created_at, post_id, post_author_id) SELECT ?, 'LIKE', ?, ? + n, n, TRUE, 0, ?, ?, ? FROM "
                        + Sql.NUMBERS,
                author.id(),
                post,
                crowd.firstId() - 1,
                System.currentTimeMillis(),
                post,
                author.id());
        Sql.SOCIAL.run("INSERT INTO notice_group VALUES (?, 'LIKE', ?, 100000, 100000)", author.id(), post);
        Sql.SOCIAL.run("INSERT INTO notice_box (user_id, last_id) VALUES (?, 100000)", author.id());
        Samples lists = new Samples();
        Samples numbers = new Samples();
        for (int i = 0; i < 100; i++) {
            assertThat(lists.time(author::notices).get(0).path("count").asInt()).isEqualTo(100_000);
            assertThat(numbers.time(author::unread)).isOne();
        }
        REPORT.add("the list of an author with 100,000 likes on a post", lists);
        REPORT.add("their unread number", numbers);
    }

    private Samples timesOfLikes() throws IOException {
        Samples times = new Samples();
        try (UnreadStream stream = new UnreadStream(author.token())) {
            int unread = stream.next().orElseThrow();
            for (int i = 0; i < 30; i++) {
                long post = author.publish();
                long start = System.nanoTime();
                fan.like(post, true);
                assertThat(stream.next()).hasValue(++unread);
                times.addSince(start);
            }
        }
        return times;
    }

    /** As copies of a real login, since the API would take minutes. */
    private List<String> logIn(Crowd crowd) {
        String model = Tandian.redis(redis -> redis.get(Login.key(fan.token())));
        Tandian.pipeline(redis -> crowd.ids()
                .mapToObj(id -> redis.setex(
                        Login.key("idle" + id), 3_600, model.replaceFirst("\"userId\":\\d+", "\"userId\":" + id))));
        return crowd.ids().mapToObj(id -> "idle" + id).toList();
    }

    private static long rateOf(Request request, Duration time) {
        long end = System.nanoTime() + time.toNanos();
        return Race.of(16, client -> {
                            long answers = 0;
                            for (; System.nanoTime() < end; answers++) {
                                request.data();
                            }
                            return answers;
                        })
                        .stream()
                        .mapToLong(Long::longValue)
                        .sum()
                / time.toSeconds();
    }
}
