package io.tandian.e2e.bench;

import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** One system's inboxes, as sorted sets that can be looked into. */
record Inboxes(Redis redis, IntFunction<String> key, LongFunction<String> member) {

    /** Any chunk size that is a multiple of this ends each chunk on a watched follower. */
    private static final int WATCH_EVERY = 100;

    private static final Duration MAX_WAIT = Duration.ofMinutes(1);
    private static final Duration POLL = Duration.ofMillis(5);

    /** The {@link System#nanoTime} at which the post was in the inboxes, and how many it never reached. */
    record Arrival(long time, int missing) {}

    /** Watching them all would slow the delivery, so the rest are checked once the watched ones have the post. */
    Arrival await(List<Integer> users, long post) {
        long deadline = System.nanoTime() + MAX_WAIT.toNanos();
        List<Integer> watched = IntStream.range(0, users.size())
                .filter(i -> (i + 1) % WATCH_EVERY == 0)
                .mapToObj(users::get)
                .toList();
        awaitAll(watched, post, deadline);
        long time = System.nanoTime();
        List<Integer> late = lacking(users, post);
        if (late.isEmpty()) {
            return new Arrival(time, 0);
        }
        int missing = awaitAll(late, post, deadline);
        return new Arrival(System.nanoTime(), missing);
    }

    List<Integer> lacking(List<Integer> users, long post) {
        String entry = member.apply(post);
        return redis.forEach(users.stream(), (commands, user) -> commands.zscore(key.apply(user), entry));
    }

    private int awaitAll(List<Integer> users, long post, long deadline) {
        List<Integer> pending = users;
        while (!pending.isEmpty() && System.nanoTime() - deadline < 0) {
            List<Integer> last = pending.subList(pending.size() - 1, pending.size());
            Wait.until(
                    Duration.ofNanos(deadline - System.nanoTime()),
                    POLL,
                    () -> lacking(last, post).isEmpty());
            pending = lacking(pending, post);
        }
        return pending.size();
    }
}
