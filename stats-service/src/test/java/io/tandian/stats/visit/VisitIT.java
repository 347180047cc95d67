package io.tandian.stats.visit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.common.visit.Scope;
import io.tandian.common.visit.ViewBatch;
import io.tandian.deploy.local.Part;
import io.tandian.platform.redis.Generation;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class VisitIT extends VisitFixture {

    @Autowired
    private VisitMapper mapper;

    @Autowired
    private Sketches sketches;

    @Autowired
    private Generation generation;

    @Test
    void aLateBatchCountsOnceOnTheDayOfItsViewsForItsScopeAndTheSite() {
        ViewBatch beforeMidnight = batch(DAY.atTime(23, 59, 59), Scope.parse("blog:7"), 0, 3);

        List.of(beforeMidnight, beforeMidnight, batch(DAY.plusDays(1).atStartOfDay(), Scope.SITE, 2, 4))
                .parallelStream()
                .forEach(counter::count);

        assertThat(report("site", DAY, DAY.plusDays(2)))
                .isEqualTo(new VisitReport(
                        4,
                        5,
                        List.of(
                                new VisitReport.Day(DAY, 3, 3),
                                new VisitReport.Day(DAY.plusDays(1), 2, 2),
                                new VisitReport.Day(DAY.plusDays(2), 0, 0))));
        assertThat(report("blog:7", DAY, DAY.plusDays(2)).pv()).isEqualTo(3);
    }

    @Test
    void aWeekOfTheSameVisitorsIsTheirUnionAndNotTheirSum() {
        IntStream.range(0, 7)
                .forEach(day -> counter.count(batch(DAY.plusDays(day).atStartOfDay(), Scope.SITE, 0, 1_000)));

        VisitReport year = report("site", DAY.minusDays(100), DAY.plusDays(265));

        assertThat(year.pv()).isEqualTo(7_000);
        assertThat(year.uv()).isBetween(975L, 1_025L);
        assertThat(year.days()).hasSize(366);
    }

    @Test
    void askingAboutSomethingWithNoViewsCreatesNoKey() {
        assertThat(report("shop:404", DAY, DAY.plusDays(9)).uv()).isZero();

        assertThat(redis.keys("*")).isEmpty();
    }

    @Test
    void afterAWipeTheSavedSketchIsMergedIntoAndNotReplaced() {
        count(0, 30);
        saver.save();
        wipeRedis();
        count(30, 35);
        assertThat(visitors()).isEqualTo(35);

        wipeRedis();
        count(40, 42);
        saver.save();
        wipeRedis();

        assertThat(visitors()).as("all but the five that were never saved").isEqualTo(32);
        assertThat(redis.keys("*")).isNotEmpty().allMatch(key -> redis.getExpire(key) > 0);
    }

    @Test
    void aSlowSaverCannotOverwriteANewerSketch() {
        count(0, 10);
        List<VisitRow> read = mapper.findUnsaved(new ScopeDay("", LocalDate.EPOCH), 1);
        byte[] small = sketches.merge(read).get(0);
        count(10, 20);
        saver.save();

        mapper.saveSketch(read.get(0), small);
        wipeRedis();

        assertThat(visitors()).isEqualTo(20);
    }

    @Test
    void aSketchFromAnOldSnapshotIsToppedUpFromMysql() {
        count(0, 10);
        assertThat(visitors()).isEqualTo(10);
        STACK.stop(Part.REDIS);
        STACK.takeSnapshot(Part.REDIS);
        resumeRedis();
        count(10, 20);
        saver.save();

        STACK.kill(Part.REDIS);
        STACK.restoreSnapshot(Part.REDIS);
        resumeRedis();

        assertThat(visitors()).isEqualTo(20);
    }

    private void resumeRedis() {
        STACK.resume(Part.REDIS);
        await().ignoreExceptions().until(() -> !redis.hasKey("probe") && generation.isSettled("probe"));
    }

    private void count(int fromVisitor, int toVisitor) {
        counter.count(batch(DAY.atStartOfDay(), Scope.SITE, fromVisitor, toVisitor));
    }

    private long visitors() {
        return report("site", DAY, DAY).uv();
    }
}
