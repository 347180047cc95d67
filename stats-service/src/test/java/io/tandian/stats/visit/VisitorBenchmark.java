package io.tandian.stats.visit;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.visit.Scope;
import io.tandian.common.visit.ViewBatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.core.script.RedisScript;

/** Measures the figures in docs/stats.md, and writes them to {@code target/visitor-benchmark.txt}. */
class VisitorBenchmark extends VisitFixture {

    private static final int BATCH = 1_000;

    @Test
    void errorAndMemoryBesideASet() throws IOException {
        List<String> lines = new ArrayList<>();
        for (int seen = BATCH; seen <= 10_000_000; seen += BATCH) {
            ViewBatch batch = batch(DAY.atStartOfDay(), Scope.SITE, seen - BATCH, seen);
            // Twice, or else the cap at PV would hide an estimate that is too high.
            counter.count(new ViewBatch(
                    batch.id(),
                    Stream.of(batch, batch)
                            .flatMap(each -> each.views().stream())
                            .toList()));
            redis.opsForSet()
                    .add(
                            "set",
                            batch.views().stream().map(ViewBatch.View::visitor).toArray(String[]::new));
            if (Set.of(1_000, 100_000, 10_000_000).contains(seen)) {
                saver.save();
                VisitReport report = report("site", DAY, DAY);
                assertThat(report.pv()).isEqualTo(2L * seen);
                long sketch = redis.keys("tandian:*").stream()
                        .mapToLong(this::bytesOf)
                        .sum();
                assertThat(Math.abs(report.uv() - seen)).isLessThan(seen / 40);
                assertThat(sketch).isLessThan(16 * 1024);
                lines.add("%d visitors: UV %d, %d bytes; a Set takes %d"
                        .formatted(seen, report.uv(), sketch, bytesOf("set")));
            }
        }
        Files.write(Path.of("target", "visitor-benchmark.txt"), lines);
    }

    private long bytesOf(String key) {
        return redis.execute(
                RedisScript.of("return redis.call('MEMORY', 'USAGE', KEYS[1], 'SAMPLES', 1000)", Long.class),
                List.of(key));
    }
}
