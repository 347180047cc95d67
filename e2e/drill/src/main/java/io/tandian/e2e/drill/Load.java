package io.tandian.e2e.drill;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Clients who keep going whatever happens to the stack. */
final class Load {
    private static final int CLIENTS = 4;
    private static final Duration THINKING = Duration.ofMillis(100);
    private static final Duration SETTLING = Duration.ofMinutes(2);

    /** A client with this many unsettled writes begins no more. */
    private static final int MOST_UNSETTLED = 20;

    private final List<Steps> clients;
    private final Consumer<String> faults;

    Load(Api api, Ledger ledger, SplittableRandom random, Consumer<String> faults) {
        Member admin = Member.admin(api);
        this.clients = Stream.generate(() -> new Steps(api, admin, ledger, random.split()))
                .limit(CLIENTS)
                .toList();
        this.faults = faults;
    }

    /** Returns when the scene is over and every write is settled, so that the ledger is exact. */
    Traffic during(Runnable scene) {
        var traffic = new Traffic();
        var over = new AtomicBoolean();
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
        try {
            var running = clients.stream()
                    .map(steps -> CompletableFuture.runAsync(() -> run(steps, over, traffic), threads))
                    .toList();
            scene.run();
            over.set(true);
            running.forEach(CompletableFuture::join);
            return traffic;
        } finally {
            over.set(true);
            threads.shutdownNow();
        }
    }

    private void run(Steps steps, AtomicBoolean over, Traffic traffic) {
        Queue<Step> unsettled = new ArrayDeque<>();
        for (int turn = 0; !over.get(); turn++) {
            boolean repeat = unsettled.size() >= MOST_UNSETTLED || (!unsettled.isEmpty() && turn % 2 == 0);
            attempt(repeat ? unsettled.remove() : steps.next(), repeat, unsettled, traffic);
            Wait.pause(THINKING);
        }
        Wait.require("every write to be acknowledged", SETTLING, () -> {
            for (int left = unsettled.size(); left > 0; left--) {
                attempt(unsettled.remove(), true, unsettled, traffic);
            }
            return unsettled.isEmpty();
        });
    }

    private void attempt(Step step, boolean repeated, Queue<Step> unsettled, Traffic traffic) {
        long start = System.nanoTime();
        try {
            Step.Attempt attempt = step.attempt(repeated);
            traffic.add(attempt, System.nanoTime() - start);
            if (attempt.outcome() == Step.Outcome.REPEAT) {
                unsettled.add(step);
            }
        } catch (DrillException e) {
            faults.accept(String.valueOf(e.getMessage()));
        }
    }
}
