package io.tandian.deploy.local;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the standbys of a {@link TestStack} take over. Each method returns at the moment of the promotion. */
public final class Failovers {

    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    private final Stack stack;
    private final Settings settings;
    private final Map<Part, Forwarder> forwarders;

    Failovers(Stack stack, Settings settings, Map<Part, Forwarder> forwarders) {
        this.stack = stack;
        this.settings = settings;
        this.forwarders = forwarders;
    }

    /** The shard of the cluster, from 1, that holds the key. The key has no white space. */
    public int redisShardOf(String key) {
        var redis = redis(Node.first(Part.REDIS));
        return redis.shardOf(Integer.parseInt(redis.ask("CLUSTER KEYSLOT " + key)
                .lines()
                .findFirst()
                .orElseThrow()
                .substring(1)));
    }

    /** Kills a master of the cluster. {@link #restoreRedisStandbys} brings it back as a replica. */
    public void killRedisMaster(int shard) {
        var replica = awaitRedisReplica(shard);
        stack.daemon(partnerOf(replica)).kill();
        awaitRedisMaster(replica);
    }

    /** A planned failover, in which no connection closes. */
    public void handOverRedis(int shard) {
        var replica = awaitRedisReplica(shard);
        var forwarder = forwarders.get(Part.REDIS);
        if (forwarder == null) {
            redis(replica).ask("CLUSTER FAILOVER");
            awaitRedisMaster(replica);
        } else {
            redis(partnerOf(replica)).ask("FAILOVER");
            awaitRedisMaster(replica);
            forwarder.sendNewConnectionsTo(settings.ports().of(replica));
        }
    }

    /** As when a proxy or a NAT loses its connections and tells neither end. */
    public void silenceRedisConnections() {
        requireNonNull(forwarders.get(Part.REDIS)).silenceOpenConnections();
    }

    public void restoreRedisStandbys() {
        stack.start(settings.topology().nodes(Part.REDIS), settings);
        IntStream.rangeClosed(1, settings.topology().redisShards()).forEach(this::awaitRedisReplica);
    }

    /**
     * Moves MySQL's address to the standby, once. The old primary stays up and read-only, and gets no later write, so
     * whoever goes on reading from it is found out.
     *
     * @param whileReadOnly runs while neither server takes writes
     */
    public void switchOverMysql(Runnable whileReadOnly) {
        var account = Schema.administrator(stack.home());
        int primaryPort = settings.ports().of(Part.MYSQL);
        int standbyPort = settings.ports().of(new Node(Part.MYSQL, 2));
        try (var primary = account.connect(primaryPort);
                var standby = account.connect(standbyPort)) {
            run(
                    standby,
                    "CHANGE REPLICATION SOURCE TO SOURCE_HOST = '%s', SOURCE_PORT = %d, SOURCE_AUTO_POSITION = 1, GET_SOURCE_PUBLIC_KEY = 1"
                            .formatted(Ports.LOOPBACK, primaryPort));
            run(standby, "START REPLICA USER = '%s' PASSWORD = '%s'".formatted(account.name(), account.password()));
            catchUp(standby, primary);
            run(primary, "SET GLOBAL read_only = ON");
            whileReadOnly.run();
            catchUp(standby, primary);
            run(standby, "STOP REPLICA");
        } catch (SQLException e) {
            throw new StackException("Cannot switch over, which needs MySQL 8 and not MariaDB", e);
        }
        requireNonNull(forwarders.get(Part.MYSQL)).sendNewConnectionsTo(standbyPort);
    }

    private static void catchUp(Connection standby, Connection primary) throws SQLException {
        var wait = "SELECT WAIT_FOR_EXECUTED_GTID_SET('%s', 50)".formatted(run(primary, "SELECT @@gtid_executed"));
        if (!run(standby, wait).equals("0")) {
            throw new StackException("MySQL's standby does not catch up.");
        }
    }

    /** The first value of the result, if there is one. */
    private static String run(Connection connection, String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            return statement.execute(sql) && statement.getResultSet().next()
                    ? statement.getResultSet().getString(1)
                    : "";
        }
    }

    private Node awaitRedisReplica(int shard) {
        var first = new Node(Part.REDIS, shard);
        Supplier<Optional<Node>> inStep = () -> Stream.of(first, partnerOf(first))
                .filter(node -> redis(node).ask("INFO replication").contains("master_link_status:up"))
                .findFirst();
        Poll.until(TIMEOUT, () -> inStep.get().isPresent());
        return inStep.get().orElseThrow(() -> new StackException("Shard " + shard + " of Redis has no replica."));
    }

    private void awaitRedisMaster(Node node) {
        if (!Poll.until(TIMEOUT, () -> redis(node).ask("INFO replication").contains("role:master"))) {
            throw new StackException(node.id() + " does not take over.");
        }
    }

    private Node partnerOf(Node redis) {
        int shards = settings.topology().redisShards();
        return new Node(Part.REDIS, redis.number() > shards ? redis.number() - shards : redis.number() + shards);
    }

    private RedisRecipe redis(Node node) {
        return new RedisRecipe(node, Tools.of(stack.checkout()), stack.home(), settings.ports(), settings.topology());
    }
}
