package io.tandian.platform.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.tandian.common.api.ApiException;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ShareTest {

    @AfterEach
    void clear() {
        Deadline.clear();
    }

    @Test
    void threadsWaitInOrderAndOneMoreThanTheQueueHoldsIsRefused() throws InterruptedException {
        Share share = new Share("test", 1, 2);
        Queue<Integer> order = new ConcurrentLinkedQueue<>();
        share.enter();
        List<Thread> waiters = IntStream.of(1, 2)
                .mapToObj(i -> waiting(() -> share.run(() -> order.add(i))))
                .toList();

        assertRefused(share);

        share.leave();
        for (Thread waiter : waiters) {
            waiter.join();
        }
        assertThat(order).containsExactly(1, 2);
    }

    @Test
    void aWaitEndsWithTheDeadline() {
        Share share = new Share("test", 1, 1);
        share.enter();
        Deadline.set(Duration.ofMillis(20));

        assertRefused(share);
    }

    @Test
    void workPastItsDeadlineTakesNoPlace() {
        Share share = new Share("test", 1, 0);
        Deadline.set(Duration.ZERO);
        assertRefused(share);

        Deadline.clear();
        assertThat(share.run(() -> "done")).isEqualTo("done");
    }

    @Test
    void nobodyWaitsBehindAHolderWhoIsStuck() {
        Share share = new Share("test", 1, 1, Duration.ofMillis(20));
        share.enter();
        Deadline.set(Duration.ofDays(1));
        assertRefused(share);

        share.leave();
        assertThat(share.run(() -> "done")).isEqualTo("done");
    }

    private static void assertRefused(Share share) {
        assertThatThrownBy(share::enter)
                .isInstanceOfSatisfying(
                        ApiException.class,
                        refusal -> assertThat(refusal.headers()).containsKey("Retry-After"));
    }

    private static Thread waiting(Runnable work) {
        Thread thread = new Thread(work);
        thread.start();
        await().until(() -> thread.getState() == Thread.State.TIMED_WAITING);
        return thread;
    }
}
