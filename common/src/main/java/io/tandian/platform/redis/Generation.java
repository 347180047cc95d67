package io.tandian.platform.redis;

import static java.util.stream.Collectors.joining;

import io.lettuce.core.RedisChannelHandler;
import io.lettuce.core.RedisConnectionStateListener;
import io.tandian.common.identity.Sha256;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisClusterConnection;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/**
 * Names index keys after the running Redis masters.
 *
 * <p>A Redis that restarts from a snapshot, or a replica that takes over, may hold indexes that lack recent changes. It
 * also has a new {@code run_id}, so every index key gets a new name and is rebuilt on demand. The old keys expire.
 */
public final class Generation {

    /** A planned failover changes a master without closing any connection. */
    private static final Duration RECHECK = Duration.ofSeconds(1);

    private record Reading(String prefix, long connectionEvents, long readAt, long settledAt) {}

    private final LettuceConnectionFactory connections;
    private final AtomicLong connectionEvents = new AtomicLong();
    private final AtomicBoolean renewing = new AtomicBoolean();
    private volatile @Nullable Reading last;

    Generation(LettuceConnectionFactory connections) {
        this.connections = connections;
        connections.getRequiredNativeClient().addListener(new RedisConnectionStateListener() {
            @Override
            public void onRedisConnected(RedisChannelHandler<?, ?> connection, SocketAddress address) {
                connectionEvents.incrementAndGet();
            }

            @Override
            public void onRedisDisconnected(RedisChannelHandler<?, ?> connection) {
                connectionEvents.incrementAndGet();
            }
        });
    }

    /** The index's key right now. Ask again for each command: a key that is kept may outlive its generation. */
    public String key(String name) {
        return current().prefix() + name;
    }

    /**
     * Whether every process has had time to notice this generation. Until then no index may be filled, because another
     * process may still send its changes to the old names.
     */
    public boolean isSettled() {
        return current().settledAt() - System.nanoTime() <= 0;
    }

    private Reading current() {
        long events = connectionEvents.get();
        long now = System.nanoTime();
        Reading known = last;
        if (known == null || known.connectionEvents() != events || now - known.readAt() >= RECHECK.toNanos()) {
            return read(known, events, now);
        }
        // One caller renews it early. Otherwise every busy thread would, at the moment when it lapses.
        if (now - known.readAt() < RECHECK.toNanos() / 2 || !renewing.compareAndSet(false, true)) {
            return known;
        }
        try {
            return read(known, events, now);
        } finally {
            renewing.set(false);
        }
    }

    private Reading read(@Nullable Reading known, long events, long now) {
        String prefix = readPrefix();
        long settledAt = now;
        if (known != null) {
            settledAt = prefix.equals(known.prefix()) ? known.settledAt() : now + 2 * RECHECK.toNanos();
        }
        Reading fresh = new Reading(prefix, events, now, settledAt);
        last = fresh;
        return fresh;
    }

    private String readPrefix() {
        try (RedisConnection connection = connections.getConnection()) {
            String identity = connection instanceof RedisClusterConnection cluster
                    ? identityOf(cluster)
                    : identityOf(connection.serverCommands().info());
            return "tandian:" + Sha256.hex(identity).substring(0, 10) + ":";
        }
    }

    /** With the epoch, a cluster that loses a shard again does not return to an earlier generation. */
    private static String identityOf(RedisClusterConnection cluster) {
        return cluster.clusterGetClusterInfo().getCurrentEpoch()
                + StreamSupport.stream(cluster.clusterGetNodes().spliterator(), false)
                        .filter(node -> node.isMaster()
                                && !node.getSlotRange().getSlots().isEmpty())
                        .map(node -> identityOf(cluster.serverCommands().info(node)))
                        .sorted()
                        .collect(joining());
    }

    /** With the replication id, a master that hands over and takes over again does not return to one either. */
    private static String identityOf(Properties info) {
        return info.getProperty("run_id") + info.getProperty("master_replid");
    }
}
