package io.tandian.deploy.local;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The variables that a service is given: defaults, then the user's own, then the wiring to this stack. */
record ServiceEnvironment(Part service, Home home, Settings settings) {
    static final String LIMITS_ENABLED = "TANDIAN_LIMITS_ENABLED";
    static final String ADMIN_PHONES = "TANDIAN_ADMIN_PHONES";

    Map<String, String> variables() {
        var variables = new TreeMap<>(Map.of(
                "TANDIAN_IMAGES_DIRECTORY",
                home.images().toString(),
                ADMIN_PHONES,
                "13800000000",
                "TANDIAN_LOGIN_RETURN_CODE",
                "true"));
        variables.putAll(settings.variables());
        variables.remove("TANDIAN_REDIS_PASSWORD");
        variables.putAll(network());
        variables.putAll(redis());
        if (service.hasSchema()) {
            variables.putAll(mysql());
        }
        return variables;
    }

    Optional<String> firstAdmin() {
        return Arrays.stream(variables().getOrDefault(ADMIN_PHONES, "").split(","))
                .filter(phone -> !phone.isBlank())
                .findFirst();
    }

    private Map<String, String> network() {
        var ports = settings.ports();
        return Map.of(
                "TANDIAN_HTTP_PORT", String.valueOf(ports.of(service)),
                "TANDIAN_MANAGEMENT_PORT", String.valueOf(ports.management(service)),
                "TANDIAN_BIND_ADDRESS", Ports.LOOPBACK,
                "TANDIAN_ADVERTISED_ADDRESS", Ports.LOOPBACK,
                "TANDIAN_INTERNAL_SECRET", home.secret("internal"),
                "TANDIAN_NACOS_ADDRESS", ports.address(Part.NACOS),
                "TANDIAN_ROCKETMQ_ADDRESS", ports.address(Part.ROCKETMQ_NAMESRV));
    }

    private Map<String, String> redis() {
        var ports = settings.ports();
        return settings.redisCluster()
                ? Map.of("SPRING_DATA_REDIS_CLUSTER_NODES", ports.address(Part.REDIS))
                : Map.of(
                        "TANDIAN_REDIS_HOST",
                        Ports.LOOPBACK,
                        "TANDIAN_REDIS_PORT",
                        String.valueOf(ports.of(Part.REDIS)));
    }

    private Map<String, String> mysql() {
        var schema = Schema.of(service, home);
        return Map.of(
                "TANDIAN_MYSQL_HOST", Ports.LOOPBACK,
                "TANDIAN_MYSQL_PORT", String.valueOf(settings.ports().of(Part.MYSQL)),
                "TANDIAN_MYSQL_DATABASE", schema.name(),
                "TANDIAN_MYSQL_USER", schema.name(),
                "TANDIAN_MYSQL_PASSWORD", schema.password());
    }
}
