package io.tandian.feed.pool;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.Withheld;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.redis.BackgroundBuilds;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/**
 * This replica's pool, kept current by asking blog-service what has changed. It asks only while ranked lists are being
 * read, and serves what it has while blog-service is down.
 *
 * <p>Now and then it is loaded anew, which brings in what left no recent trace, such as an import or a shop's new type or city.
 */
@Component
public class LivePool implements AutoCloseable {

    private static final FailureLog failures = new FailureLog(LivePool.class);

    private static final Duration REFRESH_AFTER = Duration.ofSeconds(1);

    /** A reader who finds the pool older than this waits for the refresh, for {@link #MAX_WAIT} at most, unless the last one failed. */
    private static final Duration WAIT_AFTER = Duration.ofMillis(2_500);

    private static final Duration MAX_WAIT = Duration.ofSeconds(1);

    /** A load costs in proportion to its size, and so is the time until the next: from 10 s to about an hour. */
    private static final Duration LEAST_LIFE = Duration.ofSeconds(10);

    private static final Duration LIFE_PER_ITEM = Duration.ofMillis(30);

    private static final Duration LIFE_WITHOUT_CITIES = Duration.ofMinutes(1);

    private record Loaded(Pool pool, long time, Duration life) {

        boolean isDue(long now) {
            return now - time >= life.toMillis()
                    || (pool.lacksCities() && now - time >= LIFE_WITHOUT_CITIES.toMillis());
        }
    }

    private final ExecutorService refresher = Executors.newSingleThreadExecutor(new CustomizableThreadFactory("pool-"));
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final CompletableFuture<Boolean> firstLoad = new CompletableFuture<>();
    private final ActivityReader activity;
    private final BackgroundBuilds builds;
    private final Clock clock;

    private volatile Loaded loaded = new Loaded(new Pool(), 0, Duration.ZERO);
    private volatile long lastRefresh;
    private volatile boolean failing;
    private Future<?> refreshing = CompletableFuture.completedFuture(true);

    LivePool(ActivityReader activity, BackgroundBuilds builds, Clock clock) {
        this.activity = activity;
        this.builds = builds;
        this.clock = clock;
    }

    /** Gives the pool to a short computation, which must keep no part of it. */
    public <T> T read(Function<Pool, T> work) {
        if (loaded.isDue(clock.millis())) {
            builds.request("the ranking pool", this::reload);
        }
        if (!await(firstLoad)) {
            throw new ApiException(ErrorCode.UNAVAILABLE);
        }
        long age = clock.millis() - lastRefresh;
        if (age >= REFRESH_AFTER.toMillis()) {
            Future<?> refresh = startRefresh();
            if (age >= WAIT_AFTER.toMillis() && !failing) {
                await(refresh);
            }
        }
        return locked(work);
    }

    /** So that a new replica's first readers need not wait. */
    @Scheduled(initialDelay = 5, fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
    void loadIfMissing() {
        if (!firstLoad.isDone()) {
            builds.request("the ranking pool", this::reload);
        }
    }

    @Override
    public void close() {
        refresher.shutdownNow();
    }

    private synchronized Future<?> startRefresh() {
        if (refreshing.isDone()) {
            refreshing = refresher.submit(() -> {
                long now = clock.millis();
                try {
                    catchUp(loaded.pool());
                    failing = false;
                } catch (RuntimeException e) {
                    failing = true;
                    failures.warn(e, "Ranked lists go without the latest posts and likes");
                }

                lastRefresh = now;
            });
        }
        return refreshing;
    }

    private void reload() {
        long now = clock.millis();
        Activity all = withKnownShops(activity.all());
        Pool pool = new Pool();
        pool.update(all, now);
        catchUp(pool);
        Duration life = LEAST_LIFE.plus(LIFE_PER_ITEM.multipliedBy(
                all.posts().size() + (long) all.likes().size()));
        loaded = new Loaded(pool, clock.millis(), life);
        firstLoad.complete(true);
    }

    private Activity withKnownShops(Activity all) {
        return locked(
                old -> new Activity(all.posts().stream().map(old::withKnownShop).toList(), all.likes(), all.unlikes()));
    }

    private <T> T locked(Function<Pool, T> reading) {
        lock.readLock().lock();
        try {
            return reading.apply(loaded.pool());
        } finally {
            lock.readLock().unlock();
        }
    }

    /** Only one thread at a time changes a pool, so that thread may read it without the lock. */
    private void catchUp(Pool pool) {
        long now = clock.millis();
        Activity changes = activity.since(pool.time(), id -> pool.find(id) != null);
        Withheld withheld = activity.withheld();
        lock.writeLock().lock();
        try {
            pool.update(changes, now);
            pool.withhold(withheld);
        } finally {
            lock.writeLock().unlock();
        }
    }

    private static boolean await(Future<?> work) {
        try {
            work.get(MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException e) {
            failures.warn(e, "The ranking pool is slow to load");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return work.isDone();
    }
}
