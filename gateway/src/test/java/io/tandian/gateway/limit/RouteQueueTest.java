package io.tandian.gateway.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RouteQueueTest {

    private static final Duration LONG = Duration.ofDays(1);

    private final RouteQueue queue = new RouteQueue(1);

    @Test
    void aPlaceGoesToTheFirstThatStillWaits() {
        List<RouteQueue.Ticket> tickets =
                Stream.generate(() -> queue.newTicket(Runnable::run)).limit(4).toList();
        var entries =
                tickets.stream().map(ticket -> ticket.enter(LONG).toFuture()).toList();

        tickets.get(1).close();
        tickets.get(0).close();
        tickets.get(0).close();

        assertThat(entries).extracting(CompletableFuture::isDone).containsExactly(true, false, true, false);
    }

    @Test
    void theQueueHasABound() {
        var entries = Stream.generate(
                        () -> queue.newTicket(Runnable::run).enter(LONG).toFuture())
                .limit(2 * RouteQueue.CROWDED + 2)
                .toList();

        assertThat(queue.isCrowded()).isTrue();
        assertThat(entries)
                .filteredOn(CompletableFuture::isCompletedExceptionally)
                .containsExactly(entries.get(entries.size() - 1));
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
