package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Redis alone, or as a cluster of one node, on which a command across slots fails as it would in production. */
record RedisRecipe(Tools tools, Home home, Ports ports, boolean cluster) implements Recipe {
    private static final String CONFIG_FILE = "redis.conf";

    @Override
    public Launch launch() {
        var config = """
                bind %s
                port %d
                dir data
                save ""
                appendonly yes
                maxmemory-policy noeviction
                """.formatted(Ports.LOOPBACK, port());
        if (cluster) {
            config += """
                    cluster-enabled yes
                    cluster-port %d
                    cluster-announce-ip %s
                    """.formatted(port() + 1, Ports.LOOPBACK);
        }
        return new Launch(
                List.of(tools.find("redis-server").toString(), CONFIG_FILE), Map.of(), Map.of(CONFIG_FILE, config));
    }

    /** A node that finds all slots its own in its file needs no command to form the cluster. */
    @Override
    public void prepare() {
        var nodes = Disk.createDirectory(home.data(Part.REDIS)).resolve("nodes.conf");
        if (cluster && !Files.exists(nodes)) {
            Disk.write(nodes, """
                    %040x %s@%d myself,master - 0 0 1 connected 0-16383
                    vars currentEpoch 1 lastVoteEpoch 0
                    """.formatted(port(), ports.address(Part.REDIS), port() + 1));
        }
    }

    /** Unlike PING, a command with a key is refused for as long as the cluster is down. */
    @Override
    public boolean isReady() {
        try (var socket = Loopback.connect(port())) {
            socket.getOutputStream().write("EXISTS ready\r\n".getBytes(UTF_8));
            return socket.getInputStream().read() == ':';
        } catch (IOException e) {
            return false;
        }
    }

    private int port() {
        return ports.of(Part.REDIS);
    }
}
