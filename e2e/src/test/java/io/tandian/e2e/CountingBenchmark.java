package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.STACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Report;
import io.tandian.e2e.support.Samples;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Measures the times in docs/stats.md. It checks the answers and judges no time. */
class CountingBenchmark {

    private static final Report REPORT = new Report("counting-benchmark");

    private final User user = User.create();
    private final long post = user.publish();
    private long views;

    @Test
    void whatCountingCostsAReaderAndHowSoonItShows() {
        read(2_000);
        awaitCounted();
        Samples delay = new Samples();
        for (int round = 0; round < 10; round++) {
            read(1);
            delay.time(this::awaitCounted);
        }
        REPORT.add("a view shows after", delay);
        REPORT.add("a post, with stats-service up", read(1_000));
        STACK.stop(Part.STATS_SERVICE);
        REPORT.add("a post, with stats-service stopped", read(1_000));
        Tandian.recover();
        assertThat(awaitCounted()).isEqualTo(views);
    }

    private Samples read(int times) {
        Samples samples = new Samples();
        IntStream.range(0, times).forEach(i -> samples.time(() -> user.read(post)));
        views += times;
        return samples;
    }

    private long awaitCounted() {
        return await().until(
                        () -> user.call("GET /stats/uv?scope=blog:" + post)
                                .data()
                                .path("pv")
                                .asLong(),
                        pv -> pv >= views);
    }
}
