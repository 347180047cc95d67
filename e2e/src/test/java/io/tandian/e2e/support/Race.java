package io.tandian.e2e.support;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs tasks at the same moment, each on its own thread. */
public final class Race {

    private Race() {}

    public static <T> List<T> of(int runners, IntFunction<T> task) {
        ExecutorService threads = Executors.newFixedThreadPool(runners);
        Phaser start = new Phaser(runners);
        try {
            return IntStream.range(0, runners)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> {
                                start.arriveAndAwaitAdvance();
                                return task.apply(i);
                            },
                            threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        } finally {
            threads.shutdown();
        }
    }
}
