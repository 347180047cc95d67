package io.tandian.platform.search;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.platform.failure.FailureLog;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.lucene.store.AlreadyClosedException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * This replica's own index, which a thread keeps up to date. If its files fail, they are opened again, checked, and rebuilt if
 * they are damaged. It answers 503 until it has caught up, since a part of the results would pass for all of them.
 */
final class EmbeddedIndex implements SearchIndex, SmartLifecycle {

    private static final Logger log = LoggerFactory.getLogger(EmbeddedIndex.class);
    private static final FailureLog failures = FailureLog.forRetries(EmbeddedIndex.class);
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(10);

    private record Open(IndexFiles files, IndexUpdater updater) {}

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("search-index-"));
    private final SearchSettings settings;
    private final SearchSource source;
    private final ChangeLog changes;

    private volatile boolean running;
    private volatile boolean suspect;
    private volatile @Nullable IndexFiles searchable;

    /** These belong to the thread. */
    private @Nullable Open open;

    private boolean mayBeAhead;
    private long openedAt;

    EmbeddedIndex(SearchSettings settings, SearchSource source, JdbcClient jdbc) {
        this.settings = settings;
        this.source = source;
        this.changes = new ChangeLog(jdbc, source.table());
    }

    @Override
    public List<Hit> find(SearchQuery query, @Nullable Hit after, int limit) {
        IndexFiles files = searchable;
        if (files == null) {
            throw new ApiException(ErrorCode.SEARCH_NOT_READY);
        }
        try {
            return files.find(query, after, limit);
        } catch (IOException | AlreadyClosedException | IndexOutOfBoundsException | InternalError e) {
            // Damaged bytes show as a failed read, a position outside the file, or a fault in mapped memory.
            failures.warn(e, "A search failed, so the index is checked");
            suspect = true;
            throw new ApiException(ErrorCode.SEARCH_NOT_READY);
        }
    }

    boolean isReady() {
        return searchable != null;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The task throws nothing, and ends with the executor.
    public void start() {
        running = true;
        thread.scheduleWithFixedDelay(this::update, 0, settings.pollInterval().toMillis(), TimeUnit.MILLISECONDS);
    }

    /** The thread is not interrupted, because that would close Lucene's files under it. */
    @Override
    public void stop() {
        running = false;
        thread.execute(this::close);
        thread.shutdown();
        try {
            thread.awaitTermination(STOP_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Its thread cannot be started twice. */
    @Override
    public boolean isPauseable() {
        return false;
    }

    /** Before the web server starts, and after it has finished its requests. */
    @Override
    public int getPhase() {
        return 0;
    }

    private void update() {
        try {
            if (suspect) {
                close();
            }
            catchUp(open == null ? openFiles() : open);
        } catch (IOException | AlreadyClosedException | InternalError e) {
            failures.warn(
                    e,
                    "The search index in TANDIAN_SEARCH_DIRECTORY ({}) failed, and is opened again",
                    settings.directory());
            close();
        } catch (RuntimeException e) {
            // What comes back after an outage may be an older copy of MySQL.
            mayBeAhead = true;
            failures.warn(e, "The search index catches up later");
        }
    }

    private Open openFiles() throws IOException {
        openedAt = System.nanoTime();
        IndexFiles files = IndexFiles.open(Path.of(settings.directory(), source.table()));
        open = new Open(files, new IndexUpdater(files, changes, source));
        mayBeAhead = true;
        return open;
    }

    private void catchUp(Open index) throws IOException {
        if (mayBeAhead && index.updater().clearIfAhead()) {
            searchable = null;
        }
        mayBeAhead = false;
        if (index.updater().catchUp(this::isRunning) && searchable == null) {
            searchable = index.files();
            log.info(
                    "The search index is ready after {} ms",
                    Duration.ofNanos(System.nanoTime() - openedAt).toMillis());
        }
    }

    private void close() {
        searchable = null;
        suspect = false;
        Open closing = open;
        open = null;
        if (closing != null) {
            try (IndexFiles unused = closing.files()) {
                closing.updater().commit();
            } catch (IOException | RuntimeException e) {
                failures.warn(e, "The search index goes on from its last commit");
            }
        }
    }
}
