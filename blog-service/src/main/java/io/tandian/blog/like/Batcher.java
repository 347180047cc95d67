package io.tandian.blog.like;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Works through requests for one key in batches, one batch at a time. A request that finds its key idle starts at once,
 * and those that come meanwhile form the next batch. The first of a batch does its work, so there are no threads here.
 */
final class Batcher<K, I, O> {
    private final BiFunction<K, List<I>, List<O>> work;
    private final Map<K, Batch> newest = new HashMap<>();

    /** @param work gives one result for each item, in their order */
    Batcher(BiFunction<K, List<I>, List<O>> work) {
        this.work = work;
    }

    /** Returns when the item's batch is done, and throws whatever that batch threw. */
    O submit(K key, I item) {
        Batch batch;
        Batch previous;
        int place;
        synchronized (newest) {
            previous = newest.get(key);
            batch = previous == null || previous.closed ? new Batch() : previous;
            newest.put(key, batch);
            place = batch.items.size();
            batch.items.add(item);
        }
        if (place == 0) {
            run(key, batch, previous);
        }
        try {
            return batch.results.join().get(place);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void run(K key, Batch batch, @Nullable Batch previous) {
        if (previous != null) {
            previous.results.exceptionally(failure -> List.of()).join();
        }
        synchronized (newest) {
            batch.closed = true;
        }
        try {
            batch.results.complete(work.apply(key, batch.items));
        } catch (RuntimeException | Error e) {
            batch.results.completeExceptionally(e);
        } finally {
            synchronized (newest) {
                newest.remove(key, batch);
            }
        }
    }

    private final class Batch {
        final List<I> items = new ArrayList<>();
        final CompletableFuture<List<O>> results = new CompletableFuture<>();
        boolean closed;
    }
}
