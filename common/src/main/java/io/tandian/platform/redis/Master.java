package io.tandian.platform.redis;

import io.tandian.common.identity.Sha256;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.RedisConnectionFailureException;

/** What this process last read from one Redis master, kept fresh enough to name keys by. */
final class Master {

    /** A planned failover changes a master without closing any connection. */
    static final Duration RECHECK = Duration.ofSeconds(1);

    /** @param settledAt when every other process has had time to read the same */
    record Reading(String prefix, IntPredicate slots, long connectionEvents, long readAt, long settledAt) {

        boolean isSettled() {
            return settledAt - System.nanoTime() <= 0;
        }
    }

    private final Supplier<Shards.Claim> server;
    private final Consumer<Reading> onNewPrefix;
    private final AtomicBoolean renewing = new AtomicBoolean();
    private volatile @Nullable Reading last;
    private volatile @Nullable DataAccessException failure;

    Master(Supplier<Shards.Claim> server, Consumer<Reading> onNewPrefix) {
        this.server = server;
        this.onNewPrefix = onNewPrefix;
    }

    /** The reading that a process starts with. It counts as settled. */
    void readAtStart(long connectionEvents) {
        read(connectionEvents, Duration.ZERO);
    }

    /** Null if it is time to ask the master again. */
    @Nullable
    Reading ifFresh(long connectionEvents) {
        Reading known = last;
        return known != null
                        && known.connectionEvents() == connectionEvents
                        && System.nanoTime() - known.readAt() < RECHECK.toNanos() / 2
                ? known
                : null;
    }

    /** @param connectionEvents how often any connection has opened or closed, since either may mean another server */
    Reading current(long connectionEvents) {
        Reading known = last;
        long age = known == null || known.connectionEvents() != connectionEvents
                ? Long.MAX_VALUE
                : System.nanoTime() - known.readAt();
        // One caller renews it early. Otherwise every busy thread would, at the moment when it lapses.
        if (age >= RECHECK.toNanos() / 2 && renewing.compareAndSet(false, true)) {
            try {
                return readAgain(connectionEvents);
            } finally {
                renewing.set(false);
            }
        }
        if (known != null && age < RECHECK.toNanos()) {
            return known;
        }
        // While the master fails, only that one caller waits for it, and the others are free for the other shards.
        DataAccessException latest = failure;
        if (latest != null) {
            throw new RedisConnectionFailureException("A Redis master does not answer", latest);
        }
        return readAgain(connectionEvents);
    }

    private Reading readAgain(long connectionEvents) {
        return read(connectionEvents, RECHECK.multipliedBy(2));
    }

    private Reading read(long connectionEvents, Duration settling) {
        long now = System.nanoTime();
        try {
            Shards.Claim claim = server.get();
            failure = null;
            return keep(
                    "tandian:" + Sha256.hex(claim.identity()).substring(0, 10) + ":",
                    claim.slots(),
                    connectionEvents,
                    now,
                    settling);
        } catch (DataAccessException e) {
            failure = e;
            throw e;
        }
    }

    private synchronized Reading keep(
            String prefix, IntPredicate slots, long connectionEvents, long readAt, Duration settling) {
        Reading known = last;
        boolean same = known != null && known.prefix().equals(prefix);
        Reading fresh = new Reading(
                prefix,
                slots,
                connectionEvents,
                readAt,
                known != null && same ? known.settledAt() : System.nanoTime() + settling.toNanos());
        if (!same) {
            onNewPrefix.accept(fresh);
        }
        last = fresh;
        return fresh;
    }
}
