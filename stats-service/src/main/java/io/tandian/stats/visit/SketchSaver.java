package io.tandian.stats.visit;

import java.time.LocalDate;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Saves sketches to MySQL, by merging and never by replacing. Any number of replicas may do so at once. */
@Component
class SketchSaver implements SmartLifecycle {

    private static final int BATCH = 200;

    private final Sketches sketches;
    private final VisitMapper mapper;
    private final TransactionTemplate transaction;

    private volatile boolean running;

    SketchSaver(Sketches sketches, VisitMapper mapper, TransactionTemplate transaction) {
        this.sketches = sketches;
        this.mapper = mapper;
        this.transaction = transaction;
    }

    /** Twice a minute, so that a slow round still leaves less than a minute unsaved. */
    @Scheduled(initialDelay = 30, fixedDelay = 30, timeUnit = TimeUnit.SECONDS)
    void save() {
        List<VisitRow> rows = mapper.findUnsaved(new ScopeDay("", LocalDate.EPOCH), BATCH);
        while (!rows.isEmpty()) {
            save(rows);
            rows = mapper.findUnsaved(rows.get(rows.size() - 1).key(), BATCH);
        }
    }

    @Override
    public void start() {
        running = true;
    }

    /** A stack may stay down for longer than a sketch lives in Redis. */
    @Override
    public void stop() {
        running = false;
        save();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Stops after the consumers, and before Redis's connections, whose phase is 0. */
    @Override
    public int getPhase() {
        return 1;
    }

    private void save(List<VisitRow> rows) {
        Iterator<byte[]> merged = sketches.merge(rows).iterator();
        transaction.executeWithoutResult(status -> rows.forEach(row -> mapper.saveSketch(row, merged.next())));
    }
}
