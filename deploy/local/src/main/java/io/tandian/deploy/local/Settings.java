package io.tandian.deploy.local;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The choices that one stack is started with.
 *
 * @param variables the user's own, for the services
 */
record Settings(Ports ports, Map<String, String> variables, Topology topology) {
    private static final String FILE = "settings";
    private static final Set<String> LAUNCHERS_OWN = Set.of("TANDIAN_HOME", "TANDIAN_TOKEN", "TANDIAN_URL");

    /** Those of the home's last {@code up}, or the defaults. */
    static Settings load(Home home) {
        var saved = home.file(FILE).read();
        var topology = new Topology(
                Integer.parseInt(saved.getOrDefault("replicas", "1")),
                Integer.parseInt(saved.getOrDefault("redisClusterNodes", "0")),
                Boolean.parseBoolean(saved.get("s3")),
                false);
        return new Settings(Ports.defaults().with(saved), forServices(saved), topology);
    }

    void save(Home home) {
        var entries = new TreeMap<String, Object>(variables);
        entries.putAll(ports.byVariable());
        entries.putAll(Map.of(
                "replicas",
                topology.replicas(),
                "redisClusterNodes",
                topology.redisClusterNodes(),
                "s3",
                topology.s3()));
        home.file(FILE).write(entries);
    }

    /** The settings for a new {@code up}: ports stay until they are changed, and variables are given afresh. */
    Settings renew(Map<String, String> environment) {
        return new Settings(ports.with(environment), forServices(environment), topology);
    }

    Settings with(Topology other) {
        return new Settings(ports, variables, other);
    }

    Settings overlay(Map<String, String> extraVariables) {
        var merged = new TreeMap<>(variables);
        merged.putAll(extraVariables);
        return new Settings(ports, merged, topology);
    }

    /** Leaves out what is not Tandian's, and what is the launcher's alone. */
    static Map<String, String> forServices(Map<String, String> environment) {
        var variables = new TreeMap<>(environment);
        variables
                .keySet()
                .removeIf(name -> !name.startsWith("TANDIAN_")
                        || name.startsWith(Ports.PREFIX)
                        || name.startsWith("TANDIAN_TARGET_")
                        || LAUNCHERS_OWN.contains(name));
        return variables;
    }
}
