package io.tandian.blog.like;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatcherTest {
    private final List<List<Integer>> batches = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> gate = new CompletableFuture<>();
    private final Map<Integer, Object> outcomes = new ConcurrentHashMap<>();

    private final Batcher<String, Integer, Integer> doubler = new Batcher<>((key, items) -> {
        batches.add(List.copyOf(items));
        if (key.equals("slow")) {
            gate.join();
        }
        if (items.contains(0)) {
            throw new IllegalArgumentException("zero");
        }
        return items.stream().map(item -> 2 * item).toList();
    });

    @Test
    void whatComesDuringABatchFormsTheNextAndOtherKeysDoNotWait() {
        IntStream.rangeClosed(1, 4).forEach(this::submitAndWaitUntilBlocked);

        assertThat(doubler.submit("other", 9)).isEqualTo(18);
        gate.complete(null);

        await().until(() -> outcomes.equals(Map.of(1, 2, 2, 4, 3, 6, 4, 8)));
        assertThat(batches).containsExactly(List.of(1), List.of(9), List.of(2, 3, 4));
    }

    @Test
    void aFailureReachesItsWholeBatchAndNoOther() {
        IntStream.of(1, 0, 2).forEach(this::submitAndWaitUntilBlocked);

        gate.complete(null);

        await().until(() -> outcomes.equals(Map.of(1, 2, 0, "zero", 2, "zero")));
        assertThat(doubler.submit("slow", 3)).isEqualTo(6);
    }

    private void submitAndWaitUntilBlocked(int item) {
        Thread thread = new Thread(() -> {
            try {
                outcomes.put(item, doubler.submit("slow", item));
            } catch (IllegalArgumentException e) {
                outcomes.put(item, e.getMessage());
            }
        });
        thread.start();
        await().until(() ->
                Set.of(Thread.State.WAITING, Thread.State.TIMED_WAITING).contains(thread.getState()));
    }
}
