package io.tandian.gateway.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteQueueTest {

    private static final Duration MAX_WAIT = Duration.ofDays(1);

    private final AtomicLong nanos = new AtomicLong();

    private final RouteQueue queue = new RouteQueue(1, MAX_WAIT, nanos::get);

    @Test
    void aPlaceGoesToTheFirstThatStillWaits() {
        List<RouteQueue.Ticket> tickets =
                Stream.generate(() -> queue.newTicket(Runnable::run)).limit(4).toList();
        var entries = tickets.stream().map(ticket -> ticket.enter().toFuture()).toList();

        tickets.get(1).close();
        tickets.get(0).close();
        tickets.get(0).close();

        assertThat(entries).extracting(CompletableFuture::isDone).containsExactly(true, false, true, false);
    }

    @Test
    void theQueueHasABound() {
        var entries = Stream.generate(
                        () -> queue.newTicket(Runnable::run).enter().toFuture())
                .limit(2 * RouteQueue.CROWDED + 2)
                .toList();

        assertThat(queue.isCrowded()).isTrue();
        assertThat(entries)
                .filteredOn(CompletableFuture::isCompletedExceptionally)
                .containsExactly(entries.get(entries.size() - 1));
    }

    @Test
    void anOverloadThatLastsShortensTheQueueToWhatIsServedInTimeAndCalmRestoresIt() {
        Queue<RouteQueue.Ticket> open = new ArrayDeque<>();
        Runnable arrive = () -> {
            RouteQueue.Ticket ticket = queue.newTicket(Runnable::run);
            open.add(ticket);
            ticket.enter().subscribe();
        };
        IntStream.range(0, 20).forEach(i -> arrive.run());
        assertThat(queue.isCrowded()).as("a burst").isFalse();

        nanos.addAndGet(MAX_WAIT.toNanos() / 2 + 1);
        IntStream.range(0, 5).forEach(i -> open.remove().close());
        assertThat(queue.isCrowded()).as("14 wait, and 5 were served").isTrue();
        IntStream.range(0, 6).forEach(i -> open.remove().close());
        assertThat(queue.isCrowded()).as("8 wait, and 11 were served").isFalse();

        open.forEach(RouteQueue.Ticket::close);
        nanos.addAndGet(Duration.ofSeconds(1).toNanos());
        IntStream.range(0, 100).forEach(i -> arrive.run());
        assertThat(queue.isCrowded()).as("the next burst").isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "/blog/7?a=b, GET/blog/*",
        "/blog/like/7/true, GET/blog/like/*/*",
        "//shop-type/list/, GET/shop-type/list",
        "/imgs/blogs/a/b.jpg, GET/imgs"
    })
    void requestsOfOneRouteShareAQueue(String address, String route) {
        assertThat(RouteQueues.routeOf("GET", address)).isEqualTo(route);
    }
}
