package io.tandian.platform.bloom;

import cn.hutool.core.lang.hash.MurmurHash;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.redis.BackgroundBuilds;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.ScriptRunner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * A Bloom filter of one table's ids, on a Redis bitmap. It never denies an id that exists.
 *
 * <p>A new filter lets every id pass until a background build has added the table's ids and set the "complete" flag.
 * The flag is in the same key as the bits, so Redis cannot lose one without the other.
 *
 * <p>A row that is inserted during a build is not missed, even if its process dies right after the commit. The
 * inserting transaction sets the row's bits before it commits, and the build reads uncommitted rows. So if the bits
 * were set before the key was made, the build sees the row.
 */
public final class IdFilter implements AutoCloseable {

    private static final FailureLog failures = new FailureLog(IdFilter.class);

    private static final Duration LIFE = Duration.ofDays(2);
    private static final int BUILD_BATCH = 500;

    /** The table's first {@code limit} ids above the given one, in order. */
    @FunctionalInterface
    public interface Table {
        List<Long> idsAfter(long id, int limit);
    }

    private final String name;
    private final BloomSettings settings;
    private final Table table;
    private final ScriptRunner scripts;
    private final Generation generation;
    private final TransactionTemplate dirtyRead;
    private final BackgroundBuilds builds = new BackgroundBuilds();

    public IdFilter(
            String name,
            BloomSettings settings,
            Table table,
            ScriptRunner scripts,
            Generation generation,
            PlatformTransactionManager transactions) {
        this.name = name + ":" + settings.bits() + "x" + settings.hashes();
        this.settings = settings;
        this.table = table;
        this.scripts = scripts;
        this.generation = generation;
        this.dirtyRead = new TransactionTemplate(transactions);
        this.dirtyRead.setIsolationLevel(TransactionDefinition.ISOLATION_READ_UNCOMMITTED);
    }

    /** Every id passes while the filter's shard is down, so that the ids on the other shards can still be read. */
    public boolean mightContain(long id) {
        BloomScripts.Answer answer;
        try {
            answer = scripts.run(new BloomScripts.Check(key(), LIFE, offsetsOf(List.of(id))));
        } catch (DataAccessException e) {
            failures.warn(e, "An id passes {} unchecked", name);
            return true;
        }
        if (answer == BloomScripts.Answer.INCOMPLETE) {
            builds.request(name, this::build);
        }
        return answer != BloomScripts.Answer.ABSENT;
    }

    /** Call this in the transaction that creates the rows, after their insert. */
    public void creating(List<Long> ids) {
        List<Long> offsets = offsetsOf(ids);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                try {
                    // The generation may have changed since the first call, and the new one has a key of its own.
                    setBits(offsets);
                } catch (DataAccessException e) {
                    failures.warn(e, "{} has only the bits that were set before the commit", name);
                }
            }
        });
        setBits(offsets);
    }

    @Override
    public void close() {
        builds.close();
    }

    private void build() {
        if (!generation.isSettled(name)) {
            return;
        }
        Optional<Long> stamp = scripts.run(new BloomScripts.BeginBuild(
                key(), LIFE, ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE)));
        if (stamp.isEmpty()) {
            return;
        }
        for (List<Long> ids = idsAfter(0); !ids.isEmpty(); ids = idsAfter(ids.get(ids.size() - 1))) {
            setBits(offsetsOf(ids));
        }
        scripts.run(new BloomScripts.FinishBuild(key(), LIFE, stamp.get()));
    }

    private List<Long> idsAfter(long id) {
        return dirtyRead.execute(status -> table.idsAfter(id, BUILD_BATCH));
    }

    private void setBits(List<Long> offsets) {
        scripts.runAll(generation.keysInUse(name).stream()
                .map(key -> new BloomScripts.Add(key, LIFE, offsets))
                .toList());
    }

    private String key() {
        return generation.key(name);
    }

    private List<Long> offsetsOf(List<Long> ids) {
        long bits = settings.bits();
        int hashes = settings.hashes();
        List<Long> offsets = new ArrayList<>();
        for (long id : ids) {
            long[] hash = MurmurHash.hash128(Long.toString(id));
            for (int i = 0; i < hashes; i++) {
                offsets.add(Math.floorMod(hash[0] + i * hash[1], bits));
            }
        }
        return offsets;
    }
}
