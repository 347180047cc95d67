package io.tandian.e2e.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** The feed under more connections than it can serve, and while it has lost its Redis. */
record Stress(Tandian tandian, Traffic traffic, Wrk wrk) {

    private static final List<Integer> PEAK_CONNECTIONS = List.of(32, 200);
    private static final int OVERLOAD_CONNECTIONS = 2_000;
    private static final int COLD_CONNECTIONS = 200;
    private static final int ROUNDS = 3;
    private static final int SECONDS = 10;
    private static final int SECONDS_AFTER_EMPTYING = 40;
    private static final double RECOVERED = 0.9;

    /** A rate is averaged over this many seconds before it counts as reached. */
    private static final int WINDOW = 3;

    /** The feed must be warm. Returns the report's lines. */
    List<String> measure() {
        Wrk.Load load = wrk.save("stress", traffic.of(Row.FEED10, 1), Row.FEED10.item, false);
        List<String> lines = new ArrayList<>();
        for (int round = 1; round <= ROUNDS; round++) {
            lines.add(overload(load));
        }
        lines.add(emptyRedis(load));
        return lines;
    }

    private String overload(Wrk.Load load) {
        double peak = PEAK_CONNECTIONS.stream()
                .mapToDouble(connections -> mean(run(load, connections, SECONDS).join()))
                .max()
                .orElseThrow();
        CompletableFuture<List<Integer>> overloaded = run(load, OVERLOAD_CONNECTIONS, SECONDS);
        List<Long> refusals = new ArrayList<>();
        // wrk does not tell the times of refusals from the others, so one more client times its own.
        while (!overloaded.isDone()) {
            long start = System.nanoTime();
            if (!tandian.api().isServed(Request.feed(traffic.readers().get(0), 10))) {
                refusals.add(Duration.ofNanos(System.nanoTime() - start).toMillis());
            }
        }
        Collections.sort(refusals);
        double rate = mean(overloaded.join());
        return "At %,d connections: %,.0f pages/s, which is %.0f%% of the peak of %,.0f. %s"
                .formatted(
                        OVERLOAD_CONNECTIONS,
                        rate,
                        100 * rate / peak,
                        peak,
                        refusals.isEmpty()
                                ? "The timed client was never refused."
                                : "The median of %d refusals took %d ms."
                                        .formatted(refusals.size(), refusals.get(refusals.size() / 2)));
    }

    private String emptyRedis(Wrk.Load load) {
        CompletableFuture<List<Integer>> running = run(load, COLD_CONNECTIONS, SECONDS + SECONDS_AFTER_EMPTYING);
        CompletableFuture.runAsync(
                        () -> {
                            tandian.emptyRedis();
                            tandian.logIn(traffic.data().readers());
                        },
                        CompletableFuture.delayedExecutor(SECONDS, TimeUnit.SECONDS))
                .join();
        List<Integer> bySecond = running.join();
        double before = mean(bySecond.subList(1, SECONDS - 1));
        List<Integer> after = bySecond.subList(SECONDS, bySecond.size());
        OptionalInt back = IntStream.rangeClosed(0, after.size() - WINDOW)
                .filter(second -> mean(after.subList(second, second + WINDOW)) >= RECOVERED * before)
                .findFirst();
        return "With Redis emptied under %d connections: %,.0f pages/s before, %,d in the worst second, and 90%% of the rate %s. By second: %s"
                .formatted(
                        COLD_CONNECTIONS,
                        before,
                        Collections.min(after),
                        back.isPresent()
                                ? "after " + back.getAsInt() + " s"
                                : "not within " + SECONDS_AFTER_EMPTYING + " s",
                        after);
    }

    private CompletableFuture<List<Integer>> run(Wrk.Load load, int connections, int seconds) {
        return CompletableFuture.supplyAsync(
                () -> wrk.run(tandian.api().url(), load, connections, seconds).bySecond());
    }

    private static double mean(List<Integer> counts) {
        return counts.stream().mapToInt(Integer::intValue).average().orElse(0);
    }
}
