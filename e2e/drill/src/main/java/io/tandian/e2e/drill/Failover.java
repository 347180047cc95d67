package io.tandian.e2e.drill;

import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A standby takes over.
 *
 * @param shard the shard of a Redis Cluster that it happens to, from 1
 */
public record Failover(Kind kind, int shard) implements Fault {

    /** From the promotion until everything works. */
    static final Duration RECOVERY = Duration.ofSeconds(5);

    private static final Duration READ_ONLY = Duration.ofSeconds(3);
    private static final int SHARDS = Topology.CLUSTER_WITH_STANDBYS.redisClusterNodes();

    public enum Kind {
        MASTER_KILLED,
        MASTER_HANDED_OVER,
        REDIS_BEHIND_ONE_ADDRESS,
        MYSQL_SWITCHED_OVER
    }

    /** Every shard has its turn, so one of them is the one that holds the Bloom filter of posts. */
    static List<Fault> ofCluster() {
        return IntStream.rangeClosed(1, SHARDS)
                .boxed()
                .<Fault>flatMap(shard -> Stream.of(
                        new Failover(Kind.MASTER_KILLED, shard), new Failover(Kind.MASTER_HANDED_OVER, shard)))
                .toList();
    }

    static List<Fault> behindOneAddress() {
        return List.of(new Failover(Kind.REDIS_BEHIND_ONE_ADDRESS, 1), new Failover(Kind.MYSQL_SWITCHED_OVER, 1));
    }

    @Override
    public void cause(TestStack stack) {
        switch (kind) {
            case MASTER_KILLED -> stack.failovers().killRedisMaster(shard);
            case MASTER_HANDED_OVER, REDIS_BEHIND_ONE_ADDRESS ->
                stack.failovers().handOverRedis(shard);
            case MYSQL_SWITCHED_OVER -> stack.failovers().switchOverMysql(() -> Wait.pause(READ_ONLY));
        }
    }

    /** The services must find the new master by themselves. */
    @Override
    public void mend(TestStack stack) {}

    @Override
    public boolean explains(Answer failure) {
        return switch (failure.status()) {
            case 503 -> true;
            // A master that is killed may not have passed its last logins on.
            case 401 -> kind == Kind.MASTER_KILLED;
            // A login code does not outlive its master.
            case 400 -> failure.request().equals("POST /user/login");
            default -> false;
        };
    }

    @Override
    public boolean renamesIndexes() {
        return kind != Kind.MYSQL_SWITCHED_OVER;
    }

    boolean isOfOneShard() {
        return kind == Kind.MASTER_KILLED || kind == Kind.MASTER_HANDED_OVER;
    }

    @Override
    public String toString() {
        return (isOfOneShard() ? "redis shard " + shard + ", " : "")
                + kind.name().replace('_', ' ').toLowerCase(Locale.ROOT);
    }
}
