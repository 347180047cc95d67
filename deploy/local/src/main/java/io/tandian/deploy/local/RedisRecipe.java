package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Redis alone, or one master of a cluster. */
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
                    """.formatted(ports.of(node) + 1, Ports.LOOPBACK);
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
        if (isCluster()) {
            Disk.write(
                    members,
                    topology.nodes(Part.REDIS).stream().map(this::describe).collect(Collectors.joining())
                            + "vars currentEpoch %d lastVoteEpoch 0\n".formatted(topology.redisClusterNodes()));
        }
    }

    /** PING is refused while the data loads, and a command with a key for as long as the cluster is down. */
    @Override
    public boolean isReady() {
        var login = topology.passwords() ? "AUTH " + home.secret("redis") + "\r\n" : "";
        try (var socket = Loopback.connect(ports.of(node))) {
            socket.getOutputStream().write((login + "PING\r\nEXISTS ready\r\nQUIT\r\n").getBytes(UTF_8));
            var replies = new String(socket.getInputStream().readAllBytes(), UTF_8);
            return replies.contains("+PONG\r\n:") || replies.contains("+PONG\r\n-MOVED");
        } catch (IOException e) {
            return false;
        }
    }

    private String describe(Node member) {
        int number = member.number();
        int count = topology.redisClusterNodes();
        return "%040x %s@%d %s - 0 0 %d connected %d-%d\n"
                .formatted(
                        number,
                        ports.address(member),
                        ports.of(member) + 1,
                        member.equals(node) ? "myself,master" : "master",
                        number,
                        SLOTS * (number - 1) / count,
                        SLOTS * number / count - 1);
    }

    private boolean isCluster() {
        return topology.redisClusterNodes() > 0;
    }
}
