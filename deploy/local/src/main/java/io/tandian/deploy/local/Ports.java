package io.tandian.deploy.local;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Which ports a stack listens on, keyed by the variables that choose them. */
record Ports(Map<String, Integer> byVariable) {
    static final String PREFIX = "TANDIAN_PORT_";
    static final String LOOPBACK = "127.0.0.1";

    private static final int MANAGEMENT_OFFSET = 100;
    private static final int NODE_OFFSET = 10;
    private static final int GATEWAY_MANAGEMENT_PORT = 23180;

    // Below the default ports, and below the range from which systems give ports to outgoing connections.
    private static final int FIRST_RANDOM_PORT = 11_000;
    private static final int LAST_RANDOM_PORT = 21_000;

    static Ports defaults() {
        var ports = new TreeMap<String, Integer>();
        for (var part : Part.all()) {
            ports.put(variable(part), part.defaultPort());
            if (part.isService()) {
                ports.put(
                        managementVariable(part),
                        part == Part.GATEWAY ? GATEWAY_MANAGEMENT_PORT : part.defaultPort() + MANAGEMENT_OFFSET);
            }
        }
        return new Ports(ports);
    }

    static Ports free(Topology topology) {
        for (int attempt = 0; attempt < 100; attempt++) {
            var chosen = new TreeMap<>(defaults().byVariable());
            chosen.replaceAll((name, port) -> ThreadLocalRandom.current().nextInt(FIRST_RANDOM_PORT, LAST_RANDOM_PORT));
            var ports = new Ports(chosen);
            var all = topology.nodes().stream()
                    .flatMap(node -> ports.usedBy(node).stream())
                    .toList();
            if (Set.copyOf(all).size() == all.size() && all.stream().allMatch(Ports::isFree)) {
                return ports;
            }
        }
        throw new StackException(
                "Cannot find free ports from %d to %d.".formatted(FIRST_RANDOM_PORT, LAST_RANDOM_PORT));
    }

    /** These ports, changed by the port variables among those given. */
    Ports with(Map<String, String> variables) {
        var ports = new TreeMap<>(byVariable);
        variables.forEach((name, value) -> {
            if (ports.containsKey(name)) {
                ports.put(name, parse(name, value));
            } else if (name.startsWith(PREFIX)) {
                throw new StackException(
                        "%s names no port. The variables are: %s.".formatted(name, String.join(", ", ports.keySet())));
            }
        });
        return new Ports(ports);
    }

    /** The port of the part's first process. */
    int of(Part part) {
        return Objects.requireNonNull(byVariable.get(variable(part)));
    }

    int of(Node node) {
        return of(node.part()) + offset(node);
    }

    /** These ports, with the clients of a part sent to a {@link Forwarder}. */
    Ports behind(Part part, int forwarderPort) {
        var ports = new TreeMap<>(byVariable);
        ports.put(forwarderVariable(part), forwarderPort);
        return new Ports(ports);
    }

    /** The port that the part's clients connect to. */
    int forClients(Part part) {
        return byVariable.getOrDefault(forwarderVariable(part), of(part));
    }

    int management(Node service) {
        return Objects.requireNonNull(
                        byVariable.get(managementVariable(service.part())),
                        () -> service.id() + " has no management port")
                + offset(service);
    }

    String address(Part part) {
        return address(Node.first(part));
    }

    String address(Node node) {
        return LOOPBACK + ":" + of(node);
    }

    URI http(Part part) {
        return URI.create("http://" + address(part));
    }

    /** A process's port, and those that go with it. */
    List<Integer> usedBy(Node node) {
        int port = of(node);
        return switch (node.part()) {
            case MYSQL, ROCKETMQ_NAMESRV -> List.of(port);
            case REDIS -> List.of(port, port + 1); // the cluster bus
            case SEAWEEDFS ->
                IntStream.range(port, port + SeaweedRecipe.PORT_OPTIONS.size())
                        .boxed()
                        .toList();
            case NACOS -> List.of(port, port + 1000, port + 1001, port - 1000); // gRPC twice, and Raft
            case ROCKETMQ_BROKER -> List.of(port, port - 2, port + 1); // the fast channel, and replication
            default -> List.of(port, management(node));
        };
    }

    /** Fails unless these processes can have their ports. Those in {@code ours} are held by the stack itself. */
    void requireAvailable(Collection<Node> nodes, Set<Integer> ours) {
        var taken = new HashSet<Integer>();
        for (var node : nodes) {
            for (int port : usedBy(node)) {
                if (!taken.add(port)) {
                    throw unavailable(node, port, "is chosen twice");
                }
                if (!isValid(port)) {
                    throw unavailable(node, port, "is out of range");
                }
                if (!ours.contains(port) && !isFree(port)) {
                    throw unavailable(node, port, "is in use");
                }
            }
        }
    }

    private StackException unavailable(Node node, int port, String reason) {
        var part = node.part();
        var variable = part.isService() && port != of(node) ? managementVariable(part) : variable(part);
        return new StackException("Port %d, which %s needs, %s. Choose another with `%s=<port> ./tandian up`."
                .formatted(port, node.id(), reason, variable));
    }

    private static int offset(Node node) {
        return NODE_OFFSET * (node.number() - 1);
    }

    private static boolean isFree(int port) {
        // macOS lets a listener on one address share its port with a listener on all of them, so try both.
        return canBind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))
                && canBind(new InetSocketAddress(port));
    }

    private static boolean canBind(InetSocketAddress address) {
        try (var socket = new ServerSocket()) {
            socket.bind(address);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static int parse(String name, String value) {
        if (!value.matches("\\d{1,5}") || !isValid(Integer.parseInt(value))) {
            throw new StackException("%s must be a number from 1 to 65535, not '%s'.".formatted(name, value));
        }
        return Integer.parseInt(value);
    }

    private static boolean isValid(int port) {
        return port >= 1 && port <= 65_535;
    }

    private static String variable(Part part) {
        return PREFIX + part.name();
    }

    private static String forwarderVariable(Part part) {
        return variable(part) + "_FORWARDER";
    }

    private static String managementVariable(Part service) {
        return variable(service) + "_MANAGEMENT";
    }
}
