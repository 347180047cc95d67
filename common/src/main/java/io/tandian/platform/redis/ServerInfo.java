package io.tandian.platform.redis;

import static java.util.stream.Collectors.toMap;

import cn.hutool.core.comparator.VersionComparator;
import java.util.Map;
import java.util.Optional;

/** What one Redis server says about itself, in the "server", "replication" and "cluster" sections of {@code INFO}. */
record ServerInfo(Map<String, String> fields) {

    private static final String OLDEST_VERSION = "6.2";

    static ServerInfo parse(String text) {
        return new ServerInfo(text.lines()
                .map(line -> line.split(":", 2))
                .filter(field -> field.length == 2)
                .collect(toMap(field -> field[0], field -> field[1], (first, second) -> first)));
    }

    /** A restart changes the first part. The second changes when a master hands over, even if it takes over again. */
    String identity() {
        return fields.get("run_id") + fields.get("master_replid");
    }

    boolean isMaster() {
        return "master".equals(fields.get("role"));
    }

    /** Why no index could be kept right on this server, if that is so. */
    Optional<String> defect(boolean configuredAsCluster) {
        if ("sentinel".equals(fields.getOrDefault("redis_mode", fields.get("server_mode")))) {
            return Optional.of("it is a Sentinel. Give an address that always leads to the master");
        }
        if (!fields.containsKey("run_id") || !fields.containsKey("master_replid") || !fields.containsKey("role")) {
            return Optional.of(
                    "its INFO lacks run_id, master_replid or role, as that of a proxy does, so a failover would go unnoticed. Connect to the server or the cluster directly");
        }
        if (!configuredAsCluster && "1".equals(fields.get("cluster_enabled"))) {
            return Optional.of("it is a node of a cluster. Name it in TANDIAN_REDIS_CLUSTER_NODES");
        }
        String version = fields.getOrDefault("redis_version", OLDEST_VERSION);
        return VersionComparator.INSTANCE.compare(version, OLDEST_VERSION) < 0
                ? Optional.of("its version is %s, and %s or newer is needed".formatted(version, OLDEST_VERSION))
                : Optional.empty();
    }
}
