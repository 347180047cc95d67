package io.tandian.common.redis;

import static java.util.stream.Collectors.joining;

import io.lettuce.core.RedisChannelHandler;
import io.lettuce.core.RedisConnectionStateListener;
import io.tandian.common.identity.Sha256;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisClusterConnection;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/**
 * Names index keys after the running Redis processes.
 *
 * <p>A Redis that restarts from a snapshot, or a replica that takes over, may hold indexes that lack recent changes. It
 * also has a new {@code run_id}, so every index key gets a new name and is rebuilt on demand. The old keys expire.
 */
public final class Generation {

    /** A planned failover changes a master without closing any connection. */
    private static final Duration RECHECK = Duration.ofSeconds(1);

    private record Reading(String prefix, long connectionEvents, long nanoTime) {}

    private final LettuceConnectionFactory connections;
    private final AtomicLong connectionEvents = new AtomicLong();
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
        long events = connectionEvents.get();
        long now = System.nanoTime();
        Reading reading = last;
        if (reading == null || reading.connectionEvents() != events || now - reading.nanoTime() > RECHECK.toNanos()) {
            reading = new Reading(readPrefix(), events, now);
            last = reading;
        }
        return reading.prefix() + name;
    }

    private String readPrefix() {
        try (RedisConnection connection = connections.getConnection()) {
            String runIds = serverInfoOfMasters(connection)
                    .map(info -> info.getProperty("run_id"))
                    .sorted()
                    .collect(joining());
            return "tandian:" + Sha256.hex(runIds).substring(0, 10) + ":";
        }
    }

    private static Stream<Properties> serverInfoOfMasters(RedisConnection connection) {
        if (connection instanceof RedisClusterConnection cluster) {
            return StreamSupport.stream(cluster.clusterGetNodes().spliterator(), false)
                    .filter(node ->
                            node.isMaster() && !node.getSlotRange().getSlots().isEmpty())
                    .map(node -> cluster.serverCommands().info(node, "server"));
        }
        return Stream.of(connection.serverCommands().info("server"));
    }
}
