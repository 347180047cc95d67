package io.tandian.platform.redis;

import static java.util.Objects.requireNonNull;

import cn.hutool.core.collection.ListUtil;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.load.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.Assert;

/**
 * Keeps an {@link Index} from ever holding a value older than the last commit.
 *
 * <p>A writer marks the key dirty before it commits, and clears the mark afterwards; both steps drop the key. A reader
 * that misses takes a lease, loads from MySQL, and may fill the key only if its lease still stands. No lease is given
 * while a mark exists, and each step of a writer cancels the current one. So a slow read cannot leave an old value
 * behind, and a writer that dies leaves a mark that sends readers to MySQL until it expires.
 */
public final class IndexGuard {

    private static final FailureLog failures = new FailureLog(IndexGuard.class);

    /** Longer than any transaction may run. */
    private static final Duration MARK_LIFE = Duration.ofSeconds(30);

    private static final Duration LEASE_LIFE = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(10);
    private static final int MAX_POLLS = 100;

    private final ScriptRunner scripts;
    private final Generation generation;

    IndexGuard(ScriptRunner scripts, Generation generation) {
        this.scripts = scripts;
        this.generation = generation;
    }

    /** Declares that the current transaction changes what the named keys copy. Best called before rows are locked. */
    public void changing(String... names) {
        String token = UUID.randomUUID().toString();
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                // A commit whose outcome is unknown may still land, so its marks are left to expire.
                if (status != STATUS_UNKNOWN) {
                    unmark(names, token);
                }
            }
        });
        scripts.runAll(keysByCall(names)
                .map(keys -> new IndexScripts.Mark(keys, token, MARK_LIFE))
                .toList());
    }

    public <I, V> V get(Index<I, V> index, I id) {
        return requireNonNull(getAll(index, List.of(id)).get(id));
    }

    /** A value for every id. Of the requests that miss one key together, one loads it and the others wait. */
    public <I, V> Map<I, V> getAll(Index<I, V> index, Collection<I> ids) {
        Set<I> missing = new LinkedHashSet<>(ids);
        Map<I, V> values = new HashMap<>(missing.isEmpty() ? Map.of() : index.cached(missing));
        missing.removeAll(values.keySet());
        values.putAll(getMissing(index, missing));
        return values;
    }

    /** The same, for distinct ids that the caller has just looked for in Redis. */
    <I, V> Map<I, V> getMissing(Index<I, V> index, Collection<I> ids) {
        Assert.state(
                !TransactionSynchronizationManager.isActualTransactionActive(),
                "A transaction's own view of MySQL must not be cached");
        Map<I, V> values = new HashMap<>();
        List<I> missing = new ArrayList<>(ids);
        for (int poll = 1; !missing.isEmpty(); poll++) {
            values.putAll(poll <= MAX_POLLS ? loadUnlessLeased(index, missing) : index.load(missing));
            missing.removeIf(values::containsKey);
            if (!missing.isEmpty()) {
                Deadline.requireTimeLeft();
                LockSupport.parkNanos(POLL.toNanos());
                values.putAll(index.cached(missing));
                missing.removeIf(values::containsKey);
            }
        }
        return values;
    }

    private <I, V> Map<I, V> loadUnlessLeased(Index<I, V> index, List<I> ids) {
        if (!ids.stream().map(index::name).allMatch(generation::isSettled)) {
            return index.load(ids);
        }
        String token = UUID.randomUUID().toString();
        List<IndexScripts.Lease> leases = RedisFull.orElse(
                () -> scripts.runAll(ids.stream()
                        .map(id -> new IndexScripts.TakeLease(generation.key(index.name(id)), token, LEASE_LIFE))
                        .toList()),
                () -> Collections.nCopies(ids.size(), IndexScripts.Lease.DIRTY));
        List<I> toLoad = new ArrayList<>();
        List<I> toFill = new ArrayList<>();
        for (int i = 0; i < ids.size(); i++) {
            if (leases.get(i) != IndexScripts.Lease.WAIT) {
                toLoad.add(ids.get(i));
            }
            if (leases.get(i) == IndexScripts.Lease.GRANTED) {
                toFill.add(ids.get(i));
            }
        }
        Map<I, V> loaded = toLoad.isEmpty() ? Map.of() : index.load(toLoad);
        scripts.runAll(toFill.stream()
                .map(id -> fill(index.name(id), token, index.content(requireNonNull(loaded.get(id)))))
                .toList());
        return loaded;
    }

    private IndexScripts.Fill fill(String name, String token, Index.Content content) {
        // Keys that were filled together should not expire together.
        long life = ThreadLocalRandom.current()
                .nextLong(content.life().toMillis(), 2 * content.life().toMillis());
        return new IndexScripts.Fill(generation.key(name), token, content, Duration.ofMillis(life));
    }

    private Stream<List<String>> keysByCall(String[] names) {
        List<String> keys = Arrays.stream(names)
                .flatMap(name -> generation.keysInUse(name).stream())
                .toList();
        return ListUtil.partition(keys, scripts.keysPerCall()).stream();
    }

    private void unmark(String[] names, String token) {
        try {
            scripts.runAll(keysByCall(names)
                    .map(keys -> new IndexScripts.Unmark(keys, token))
                    .toList());
        } catch (DataAccessException e) {
            failures.warn(e, "Dirty marks are left to expire");
        }
    }
}
