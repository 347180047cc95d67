package io.tandian.stats.visit;

import io.tandian.common.identity.Caller;
import io.tandian.common.visit.Scope;
import io.tandian.common.visit.ViewBatch;
import io.tandian.stats.StatsFixture;
import io.tandian.stats.range.DateRange;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;

abstract class VisitFixture extends StatsFixture {

    static final LocalDate DAY = LocalDate.of(2026, 12, 1);

    @Autowired
    ViewCounter counter;

    @Autowired
    SketchSaver saver;

    @Autowired
    private VisitReports reports;

    @BeforeEach
    void startEmpty() {
        setTime(DAY.plusDays(20).atStartOfDay());
        jdbc.sql("DELETE FROM visit_day").update();
        wipeRedis();
    }

    /** One view each by the visitors with these numbers. */
    static ViewBatch batch(LocalDateTime time, Scope scope, int fromVisitor, int toVisitor) {
        long millis = time.atZone(SHANGHAI).toInstant().toEpochMilli();
        return new ViewBatch(
                UUID.randomUUID(),
                IntStream.range(fromVisitor, toVisitor)
                        .mapToObj(i -> new ViewBatch.View(millis, scope, "user " + i))
                        .toList());
    }

    VisitReport report(String scope, LocalDate from, LocalDate to) {
        return reports.report(new Caller(1, true), Scope.parse(scope), new DateRange(from.toString(), to.toString()));
    }
}
