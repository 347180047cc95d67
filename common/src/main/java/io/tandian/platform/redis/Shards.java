package io.tandian.platform.redis;

import io.lettuce.core.RedisException;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.SlotHash;
import io.lettuce.core.cluster.api.async.RedisAdvancedClusterAsyncCommands;
import io.lettuce.core.cluster.api.async.RedisClusterAsyncCommands;
import io.lettuce.core.cluster.models.partitions.ClusterPartitionParser;
import io.lettuce.core.cluster.models.partitions.RedisClusterNode;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.RedisConnectionFailureException;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** The masters of a Redis Cluster, or the one Redis as a single shard that owns every slot. */
final class Shards {

    private static final String ONLY = "the configured address";

    /**
     * What a server says that it is.
     *
     * @param identity changes whenever the server may have missed a write to one of its slots
     * @param slots those that it serves as master, which for a replica are none
     */
    record Claim(String identity, IntPredicate slots) {}

    private final AtomicBoolean refreshing = new AtomicBoolean();
    private final Pipeline pipeline;
    private final RedisChannels channels;
    private final @Nullable RedisClusterClient cluster;

    Shards(LettuceConnectionFactory connections, Pipeline pipeline, RedisChannels channels) {
        this.pipeline = pipeline;
        this.channels = channels;
        this.cluster = connections.getRequiredNativeClient() instanceof RedisClusterClient client ? client : null;
    }

    /** A prefix must not move a key to another slot, so in a cluster a name without a hash tag becomes one. */
    String tagged(String name) {
        return cluster == null || name.indexOf('{') >= 0 ? name : "{" + name + "}";
    }

    int slotOf(String name) {
        return cluster == null ? 0 : SlotHash.getSlot(tagged(name));
    }

    /** The server to which Lettuce now sends the slot's commands. */
    String addressOf(int slot) {
        if (cluster == null) {
            return ONLY;
        }
        RedisClusterNode master = translating(cluster::getPartitions).getMasterBySlot(slot);
        if (master == null) {
            findMasters();
            throw new RedisConnectionFailureException("No master serves slot " + slot);
        }
        return addressOf(master);
    }

    List<String> addresses() {
        return cluster == null
                ? List.of(ONLY)
                : translating(cluster::getPartitions).stream()
                        .filter(node -> !node.hasNoSlots())
                        .map(Shards::addressOf)
                        .toList();
    }

    Claim claimOf(String address) {
        ServerInfo info = infoOf(address);
        if (cluster == null) {
            return new Claim(info.identity(), slot -> info.isMaster());
        }
        RedisClusterNode self =
                ClusterPartitionParser.parse(Pipeline.await(commandsTo(address).clusterNodes())).stream()
                        .filter(node -> node.is(RedisClusterNode.NodeFlag.MYSELF))
                        .findFirst()
                        .orElseThrow();
        // A slot that moves takes its keys along. With the epoch, they are not used again if it comes back.
        return new Claim(
                info.identity() + self.getConfigEpoch() + ":" + self.getSlots().hashCode(), self::hasSlot);
    }

    ServerInfo infoOf(String address) {
        return ServerInfo.parse(Pipeline.await(commandsTo(address).info()));
    }

    boolean isCluster() {
        return cluster != null;
    }

    /** Starts to look for the masters anew, and does not wait. */
    void findMasters() {
        if (cluster == null) {
            channels.reconnect();
        } else if (refreshing.compareAndSet(false, true)) {
            cluster.refreshPartitionsAsync().whenComplete((done, failure) -> refreshing.set(false));
        }
    }

    /** On the connection that the server's other commands use, so the answers are about the same server. */
    private RedisClusterAsyncCommands<byte[], byte[]> commandsTo(String address) {
        int colon = address.lastIndexOf(':');
        return translating(() ->
                pipeline.send(commands -> commands instanceof RedisAdvancedClusterAsyncCommands<byte[], byte[]> all
                        ? all.getConnection(address.substring(0, colon), Integer.parseInt(address.substring(colon + 1)))
                        : commands));
    }

    private static String addressOf(RedisClusterNode node) {
        return node.getUri().getHost() + ":" + node.getUri().getPort();
    }

    private static <T> T translating(Supplier<T> call) {
        try {
            return call.get();
        } catch (RedisException e) {
            throw new RedisConnectionFailureException("Cannot reach Redis", e);
        }
    }
}
