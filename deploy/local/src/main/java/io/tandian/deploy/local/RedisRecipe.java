package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Redis alone, or one node of a cluster. The nodes after the masters are their replicas, in the same order. */
record RedisRecipe(Node node, Tools tools, Home home, Ports ports, Topology topology) implements Recipe {

    private static final String CONFIG_FILE = "redis.conf";
    private static final int SLOTS = 16_384;

    @Override
    public Launch launch() {
        var config = """
                bind %s
                port %d
                dir data
                save ""
                appendonly yes
                maxmemory-policy noeviction
                """.formatted(Ports.LOOPBACK, ports.of(node));
        if (isCluster()) {
            config += """
                    cluster-enabled yes
                    cluster-port %d
                    cluster-announce-ip %s
                    cluster-require-full-coverage no
                    """.formatted(ports.of(node) + 1, Ports.LOOPBACK);
        }
        if (topology.standbys()) {
            config += "repl-diskless-sync-delay 0\ncluster-node-timeout 2000\n";
        }
        if (topology.isHosted() && isReplica(node)) {
            config += "replicaof %s %d\n".formatted(Ports.LOOPBACK, ports.of(Part.REDIS));
        }
        if (topology.passwords()) {
            config += "requirepass " + home.secret("redis") + "\n";
        }
        return new Launch(
                List.of(tools.find("redis-server").toString(), CONFIG_FILE), Map.of(), Map.of(CONFIG_FILE, config));
    }

    /** Nodes that find each other and their slots in their files need no command to form the cluster. */
    @Override
    public void prepare() {
        var members = home.data(node).resolve("nodes.conf");
        if (Files.exists(members) != isCluster()) {
            // The keys would be in the wrong places, and all but the logins are rebuilt.
            Disk.delete(home.data(node));
        }
        Disk.createDirectory(home.data(node));
        // With standbys, the file also says who has taken over from whom.
        if (isCluster() && !(topology.standbys() && Files.exists(members))) {
            Disk.write(
                    members,
                    topology.nodes(Part.REDIS).stream().map(this::describe).collect(Collectors.joining())
                            + "vars currentEpoch %d lastVoteEpoch 0\n".formatted(topology.redisClusterNodes()));
        }
    }

    /** PING is refused while the data loads, and a command with a key for as long as the cluster is down. */
    @Override
    public boolean isReady() {
        var replies = ask("PING\r\nEXISTS ready");
        return replies.contains("+PONG\r\n:") || replies.contains("+PONG\r\n-MOVED");
    }

    /** The raw replies to commands that are written one to a line. Empty if the server does not answer. */
    String ask(String commands) {
        var login = topology.passwords() ? "AUTH " + home.secret("redis") + "\r\n" : "";
        try (var socket = Loopback.connect(ports.of(node))) {
            socket.getOutputStream().write((login + commands + "\r\nQUIT\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            return "";
        }
    }

    /** The shard, from 1, whose range of slots holds this one. */
    int shardOf(int slot) {
        return (int) IntStream.rangeClosed(1, topology.redisShards())
                .filter(shard -> firstSlotOf(shard) <= slot)
                .count();
    }

    private String describe(Node member) {
        int shard = (member.number() - 1) % topology.redisShards() + 1;
        var role = isReplica(member)
                ? "slave %040x 0 0 %d connected".formatted(shard, shard)
                : "master - 0 0 %d connected %d-%d".formatted(shard, firstSlotOf(shard), firstSlotOf(shard + 1) - 1);
        return "%040x %s@%d %s%s\n"
                .formatted(
                        member.number(),
                        ports.address(member),
                        ports.of(member) + 1,
                        member.equals(node) ? "myself," : "",
                        role);
    }

    private int firstSlotOf(int shard) {
        return SLOTS * (shard - 1) / topology.redisShards();
    }

    private boolean isReplica(Node member) {
        return member.number() > topology.redisShards();
    }

    private boolean isCluster() {
        return topology.redisClusterNodes() > 0;
    }
}
