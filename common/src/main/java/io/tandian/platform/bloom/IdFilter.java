package io.tandian.platform.bloom;

import cn.hutool.core.lang.hash.MurmurHash;
import io.tandian.platform.redis.BackgroundBuilds;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptRunner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * A Bloom filter of one table's ids, on a Redis bitmap. It never denies an id that exists.
 *
 * <p>It lets everything pass until a build has set its "complete" flag, which is in the same key and so is lost with
 * it. A creator sets its bits between its insert and its commit, and a build reads uncommitted rows too. So every row
 * is seen by the build or sets its bits after the build began, even if its creator dies right after the commit.
 */
public final class IdFilter implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(IdFilter.class);

    private static final LuaScript CHECK = LuaScript.load("bloom", "bloom-check");
    private static final LuaScript ADD = LuaScript.load("bloom", "bloom-add");
    private static final LuaScript BEGIN = LuaScript.load("bloom", "bloom-begin");
    private static final LuaScript FINISH = LuaScript.load("bloom", "bloom-finish");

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

    public boolean mightContain(long id) {
        String reply = run(CHECK, offsetsOf(List.of(id)));
        if (reply.equals("incomplete")) {
            builds.request(name, this::build);
        }
        return !reply.equals("absent");
    }

    /** Call this in the transaction that creates the rows, after their insert. */
    public void creating(List<Long> ids) {
        List<Long> offsets = offsetsOf(ids);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                try {
                    // For a generation that began just now, and that other processes noticed sooner.
                    run(ADD, offsets);
                } catch (DataAccessException e) {
                    log.warn("{} has only the bits that were set before the commit: {}", name, e.toString());
                }
            }
        });
        run(ADD, offsets);
    }

    @Override
    public void close() {
        builds.close();
    }

    private void build() {
        if (!generation.isSettled()) {
            return;
        }
        String stamp = run(BEGIN, List.of(ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE)));
        if (stamp.equals("complete")) {
            return;
        }
        for (List<Long> ids = idsAfter(0); !ids.isEmpty(); ids = idsAfter(ids.get(ids.size() - 1))) {
            run(ADD, offsetsOf(ids));
        }
        run(FINISH, List.of(stamp));
    }

    private List<Long> idsAfter(long id) {
        return dirtyRead.execute(status -> table.idsAfter(id, BUILD_BATCH));
    }

    private String run(LuaScript script, List<?> arguments) {
        List<?> all =
                Stream.concat(Stream.of(LIFE.toMillis()), arguments.stream()).toList();
        return scripts.run(script, new ScriptCall(List.of(generation.key(name)), all))
                .get(0);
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
