package io.tandian.deploy.local;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which processes make up a stack.
 *
 * @param replicas of each service, and of the gateway
 * @param redisClusterNodes 0 for a plain Redis
 * @param s3 whether images go to SeaweedFS instead of a folder
 * @param passwords whether Redis, Nacos and RocketMQ ask for one, as MySQL always does
 * @param standbys whether each Redis master has a replica. With a plain Redis, MySQL has one too, and each pair is
 *     behind one address, as hosted ones are
 */
public record Topology(int replicas, int redisClusterNodes, boolean s3, boolean passwords, boolean standbys) {

    static final int MAX_REPLICAS = 9;

    /** What {@code ./tandian up} runs. */
    public static final Topology SINGLE = new Topology(1, 0, false, false);

    /** As cheap, but a command across cluster slots fails as it would in production. */
    public static final Topology STRICT = new Topology(1, 1, false, false);

    /** As near to production as one machine gets. */
    public static final Topology REPLICATED = new Topology(2, 3, true, true);

    /** A Redis Cluster that can fail over. */
    public static final Topology CLUSTER_WITH_STANDBYS = new Topology(1, 3, false, false, true);

    /** A Redis and a MySQL that can each fail over behind one address. */
    public static final Topology HOSTED = new Topology(1, 0, false, false, true);

    /** Has every process that any other has. */
    static final Topology LARGEST = new Topology(MAX_REPLICAS, 3, true, true);

    public Topology(int replicas, int redisClusterNodes, boolean s3, boolean passwords) {
        this(replicas, redisClusterNodes, s3, passwords, false);
    }

    int redisShards() {
        return Math.max(redisClusterNodes, 1);
    }

    boolean isHosted() {
        return standbys && redisClusterNodes == 0;
    }

    List<Node> nodes() {
        return nodes(Part.all());
    }

    List<Node> nodes(Collection<Part> parts) {
        return Part.matching(parts::contains).stream()
                .flatMap(part -> nodes(part).stream())
                .toList();
    }

    List<Node> nodes(Part part) {
        int count = switch (part) {
            case REDIS -> redisShards() * (standbys ? 2 : 1);
            case MYSQL -> isHosted() ? 2 : 1;
            case SEAWEEDFS -> s3 ? 1 : 0;
            default -> part.isService() ? replicas : 1;
        };
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> new Node(part, number))
                .toList();
    }

    Node node(String id) {
        return nodes().stream()
                .filter(node -> node.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new StackException("There is no process named '%s'. The names are: %s."
                        .formatted(id, nodes().stream().map(Node::id).collect(Collectors.joining(", ")))));
    }
}
