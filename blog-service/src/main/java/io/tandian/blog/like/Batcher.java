package io.tandian.blog.like;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.tandian.platform.load.Share;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;

/**
 * Works through requests for one key in batches, one batch at a time. A request that finds its key idle starts at once,
 * and those that come meanwhile form the next batch. The first of a batch does its work, so there are no threads here.
 */
final class Batcher<K, I, O> {
    /** In a rush, a batch waits for this many, since its transaction and its event cost the same for one as for all. */
    private static final int WORTHWHILE = 16;

    private static final Duration MAX_LINGER = Duration.ofMillis(20);

    private final BiFunction<K, List<I>, List<O>> work;
    private final Map<K, Batch> open = new HashMap<>();
    private final Set<K> working = ConcurrentHashMap.newKeySet();
    private final LoadingCache<K, Share> turns =
            Caffeine.newBuilder().weakValues().build(key -> Share.ofOneRow("batch"));

    /** A batch waits no longer than the last one worked, so a few steady clients are never held up for a crowd that does not come. */
    private volatile long lastWorkNanos;

    /** @param work gives one result for each item, in their order */
    Batcher(BiFunction<K, List<I>, List<O>> work) {
        this.work = work;
    }

    /** Returns when the item's batch is done, and throws whatever that batch threw. */
    O submit(K key, I item) {
        Batch batch;

        int place;
        synchronized (open) {
            batch = open.computeIfAbsent(key, idle -> new Batch(working.contains(key)));
            place = batch.items.size();
            batch.items.add(item);
            batch.lacking.countDown();
        }
        if (place == 0) {
            run(key, batch);
        }
        try {
            return batch.results.join().get(place);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void run(K key, Batch batch) {
        try {
            batch.results.complete(turns.get(key).run(() -> workOn(key, batch)));
        } catch (RuntimeException | Error e) {
            close(key, batch);
            batch.results.completeExceptionally(e);
        }
    }

    private List<O> workOn(K key, Batch batch) {
        working.add(key);
        try {
            batch.linger();
            long start = System.nanoTime();
            List<O> results = work.apply(key, close(key, batch));
            lastWorkNanos = System.nanoTime() - start;
            return results;
        } finally {
            working.remove(key);
        }
    }

    /** Later requests form the next batch. */
    private List<I> close(K key, Batch batch) {
        synchronized (open) {
            open.remove(key, batch);
            return batch.items;
        }
    }

    private final class Batch {
        final List<I> items = new ArrayList<>();
        final CompletableFuture<List<O>> results = new CompletableFuture<>();
        final CountDownLatch lacking;

        /** @param inRush whether it began while the one before was at work */
        Batch(boolean inRush) {
            lacking = new CountDownLatch(inRush ? WORTHWHILE : 0);
        }

        void linger() {
            try {
                lacking.await(Math.min(lastWorkNanos, MAX_LINGER.toNanos()), TimeUnit.NANOSECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
