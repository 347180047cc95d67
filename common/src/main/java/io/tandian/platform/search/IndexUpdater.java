package io.tandian.platform.search;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Brings open {@link IndexFiles} up to date with a {@link ChangeLog}. Changes do not commit in the order of their times, so its
 * position stays behind those that are not settled, and it looks at them again each time. It is for one thread.
 */
final class IndexUpdater {

    private static final int BATCH = 1_000;

    /** During a bulk load, changes past this many wait until the earlier ones have settled. */
    private static final int MAX_UNSETTLED = 50_000;

    private static final Duration COMMIT_INTERVAL = Duration.ofSeconds(30);
    private static final Duration PURGE_INTERVAL = Duration.ofDays(1);

    private final IndexFiles files;
    private final ChangeLog log;
    private final SearchSource source;

    /** The changes past {@link #position} that are in the index already. */
    private Set<ChangeLog.Position> indexed = new HashSet<>();

    private ChangeLog.Position position;
    private ChangeLog.Position committed;
    private long committedAt = System.nanoTime();

    /** The first purge is due at once, or a replica that restarts daily would never have one. */
    private long purgedAt = System.nanoTime() - PURGE_INTERVAL.toNanos();

    IndexUpdater(IndexFiles files, ChangeLog log, SearchSource source) {
        this.files = files;
        this.log = log;
        this.source = source;
        this.position = files.committedPosition();
        this.committed = position;
    }

    /** Empties an index that is ahead of MySQL, and returns whether it was. */
    boolean clearIfAhead() throws IOException {
        if (log.reaches(position)) {
            return false;
        }
        files.clear();
        indexed.clear();
        position = ChangeLog.Position.START;
        return true;
    }

    /** Returns whether the index now has every change. */
    boolean catchUp(BooleanSupplier mayGoOn) throws IOException {
        Set<ChangeLog.Position> unsettled = new HashSet<>();
        ChangeLog.Position scanned = position;
        List<ChangeLog.Change> batch;
        do {
            batch = log.after(scanned, BATCH);
            List<Long> ids = batch.stream()
                    .map(ChangeLog.Change::position)
                    .filter(change -> !indexed.contains(change))
                    .map(ChangeLog.Position::id)
                    .toList();
            if (!ids.isEmpty()) {
                files.replace(ids, source.load(ids));
            }
            for (ChangeLog.Change change : batch) {
                scanned = change.position();
                if (change.settled() && unsettled.isEmpty()) {
                    position = scanned;
                } else {
                    unsettled.add(scanned);
                }
            }
            saveIfDue();
        } while (batch.size() == BATCH && unsettled.size() < MAX_UNSETTLED && mayGoOn.getAsBoolean());
        indexed = unsettled;
        files.publish();
        return batch.size() < BATCH;
    }

    /** A purge moves no position, and its old files go only with a commit. */
    void commit() throws IOException {
        if (!position.equals(committed) || files.hasUncommittedChanges()) {
            files.commit(position);
            committed = position;
        }
        committedAt = System.nanoTime();
    }

    private void saveIfDue() throws IOException {
        if (System.nanoTime() - committedAt > COMMIT_INTERVAL.toNanos()) {
            commit();
        }
        if (System.nanoTime() - purgedAt > PURGE_INTERVAL.toNanos()) {
            files.purge();
            purgedAt = System.nanoTime();
        }
    }
}
