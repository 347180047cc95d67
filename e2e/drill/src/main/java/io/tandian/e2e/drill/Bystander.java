package io.tandian.e2e.drill;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A guest who reads only what the other shards of a Redis Cluster hold, and so must never notice a failover. */
final class Bystander implements AutoCloseable {

    private static final Duration THINKING = Duration.ofMillis(50);

    private final AtomicBoolean over = new AtomicBoolean();
    private final CompletableFuture<Void> reading;

    /** A user's card is one key, whose hash tag is the user's id. */
    Bystander(Api api, List<Long> userIds, Consumer<String> findings) {
        reading = CompletableFuture.runAsync(
                () -> {
                    for (int turn = 0; !userIds.isEmpty() && !over.get(); turn++) {
                        Answer answer = api.send("GET /user/" + userIds.get(turn % userIds.size()), Map.of(), Map.of());
                        if (!answer.isOk()) {
                            findings.accept("on another shard, " + answer);
                        }
                        Wait.pause(THINKING);
                    }
                },
                task -> new Thread(task, "bystander").start());
    }

    @Override
    public void close() {
        over.set(true);
        reading.join();
    }
}
