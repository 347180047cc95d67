package io.tandian.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Many connections that each send a request again as soon as it is answered, until the flood is closed. */
public final class Flood implements AutoCloseable {

    private final Map<Integer, LongAdder> statuses = new ConcurrentHashMap<>();
    private final Queue<Reply> refusalsWithoutRetryAfter = new ConcurrentLinkedQueue<>();
    private final List<CompletableFuture<Void>> connections;
    private volatile boolean over;

    public Flood(int connections, IntFunction<Request> request) {
        this.connections = IntStream.range(0, connections)
                .mapToObj(i -> repeat(request.apply(i)))
                .toList();
    }

    public long answers() {
        return statuses.values().stream().mapToLong(LongAdder::sum).sum();
    }

    public Set<Integer> statuses() {
        return statuses.keySet();
    }

    /** Waits for the last answers. Each of them was a success or a refusal that says when to come back. */
    @Override
    public void close() {
        over = true;
        connections.forEach(CompletableFuture::join);
        assertThat(statuses()).isSubsetOf(200, 503);
        assertThat(refusalsWithoutRetryAfter).isEmpty();
    }

    private CompletableFuture<Void> repeat(Request request) {
        CompletableFuture<Void> ended = new CompletableFuture<>();
        send(request, ended);
        return ended;
    }

    private void send(Request request, CompletableFuture<Void> ended) {
        var unused = request.sendAsync().whenComplete((reply, failure) -> {
            if (failure != null) {
                ended.completeExceptionally(failure);
                return;
            }
            statuses.computeIfAbsent(reply.status(), status -> new LongAdder()).increment();
            if (reply.status() == 503 && reply.header("Retry-After") == null) {
                refusalsWithoutRetryAfter.add(reply);
            }
            if (over) {
                ended.complete(null);
            } else {
                send(request, ended);
            }
        });
    }
}
