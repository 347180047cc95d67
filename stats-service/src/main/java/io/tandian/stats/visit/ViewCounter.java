package io.tandian.stats.visit;

import io.tandian.common.visit.Scope;
import io.tandian.common.visit.ViewBatch;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Counts a batch once, however often and however late it arrives. */
@Service
class ViewCounter {

    /** Far longer than the broker keeps a message. */
    private static final Duration BATCH_MEMORY = Duration.ofDays(30);

    private final Sketches sketches;
    private final VisitMapper mapper;
    private final TransactionTemplate transaction;
    private final Clock clock;

    ViewCounter(Sketches sketches, VisitMapper mapper, TransactionTemplate transaction, Clock clock) {
        this.sketches = sketches;
        this.mapper = mapper;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** Redis first: its part is safe to repeat, and must be there when the saver finds the rows unsaved. */
    void count(ViewBatch batch) {
        Map<ScopeDay, List<String>> visitors = visitorsOf(batch);
        sketches.add(visitors);
        List<VisitMapper.Views> views = new ArrayList<>();
        new TreeMap<>(visitors).forEach((day, ids) -> views.add(new VisitMapper.Views(day, ids.size())));
        transaction.executeWithoutResult(status -> {
            if (!views.isEmpty() && mapper.claimBatch(batch.id().toString(), clock.millis()) == 1) {
                mapper.addViews(views);
            }
        });
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void forgetOldBatches() {
        mapper.forgetBatches(clock.millis() - BATCH_MEMORY.toMillis());
    }

    /** One entry for each view. */
    private Map<ScopeDay, List<String>> visitorsOf(ViewBatch batch) {
        Map<ScopeDay, List<String>> visitors = new HashMap<>();
        for (ViewBatch.View view : batch.views()) {
            LocalDate day = LocalDate.ofInstant(Instant.ofEpochMilli(view.time()), clock.getZone());
            for (Scope scope :
                    view.scope().equals(Scope.SITE) ? List.of(Scope.SITE) : List.of(Scope.SITE, view.scope())) {
                visitors.computeIfAbsent(new ScopeDay(scope.text(), day), absent -> new ArrayList<>())
                        .add(view.visitor());
            }
        }
        return visitors;
    }
}
