package io.tandian.blog.like;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.tandian.platform.load.Share;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;

/**
 * Works through requests for one key in batches, one batch at a time. A request that finds its key idle starts at once,
 * and those that come meanwhile form the next batch. The first of a batch does its work, so there are no threads here.
 */
final class Batcher<K, I, O> {
    private final BiFunction<K, List<I>, List<O>> work;
    private final Map<K, Batch> open = new HashMap<>();
    private final LoadingCache<K, Share> turns =
            Caffeine.newBuilder().weakValues().build(key -> Share.ofOneRow("batch"));

    /** @param work gives one result for each item, in their order */
    Batcher(BiFunction<K, List<I>, List<O>> work) {
        this.work = work;
    }

    /** Returns when the item's batch is done, and throws whatever that batch threw. */
    O submit(K key, I item) {
        Batch batch;

        int place;
        synchronized (open) {
            batch = open.computeIfAbsent(key, idle -> new Batch());
            place = batch.items.size();
            batch.items.add(item);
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
            batch.results.complete(turns.get(key).run(() -> work.apply(key, close(key, batch))));
        } catch (RuntimeException | Error e) {
            close(key, batch);
            batch.results.completeExceptionally(e);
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
    }
}
