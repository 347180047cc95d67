package io.tandian.deploy.local;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The variables that a service is given: defaults, then the user's own, then the wiring to this stack. */
record ServiceEnvironment(Node service, Home home, Settings settings) {

    static final String LIMITS_ENABLED = "TANDIAN_LIMITS_ENABLED";
    static final String ADMIN_PHONES = "TANDIAN_ADMIN_PHONES";

    /** The services' name at RocketMQ and SeaweedFS. */
    static final String ACCOUNT = "tandian";

    ServiceEnvironment(Part service, Home home, Settings settings) {
        this(Node.first(service), home, settings);
    }

    Map<String, String> variables() {
        var variables = new TreeMap<String, String>();
        variables.put("TANDIAN_IMAGES_DIRECTORY", home.images().toString());
        Tools.of(Checkout.enclosing())
                .lookFor("vips")
                .ifPresent(vips -> variables.put("TANDIAN_VIPS_PATH", String.valueOf(vips.getParent())));
        variables.put(ADMIN_PHONES, "13800000000");
        variables.put("TANDIAN_LOGIN_RETURN_CODE", "true");
        variables.putAll(settings.variables());
        variables.keySet().removeIf(name -> name.matches("TANDIAN_(REDIS|NACOS|ROCKETMQ)_.*"));
        variables.putAll(network());
        variables.put(
                "TANDIAN_SEARCH_DIRECTORY", home.data(service).resolve("search").toString());
        variables.putAll(redis());
        if (service.part().hasSchema()) {
            variables.putAll(mysql());
        }
        if (service.part() == Part.BLOG_SERVICE && settings.topology().s3()) {
            variables.putAll(s3());
        }
        if (settings.topology().passwords()) {
            variables.putAll(passwords());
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
        if (settings.topology().redisClusterNodes() == 0) {
            return Map.of(
                    "TANDIAN_REDIS_HOST",
                    Ports.LOOPBACK,
                    "TANDIAN_REDIS_PORT",
                    String.valueOf(ports.forClients(Part.REDIS)));
        }
        return Map.of(
                "TANDIAN_REDIS_CLUSTER_NODES",
                settings.topology().nodes(Part.REDIS).stream()
                        .map(ports::address)
                        .collect(Collectors.joining(",")));
    }

    private Map<String, String> mysql() {
        var schema = Schema.of(service.part(), home);
        return Map.of(
                "TANDIAN_MYSQL_HOST", Ports.LOOPBACK,
                "TANDIAN_MYSQL_PORT", String.valueOf(settings.ports().forClients(Part.MYSQL)),
                "TANDIAN_MYSQL_DATABASE", schema.name(),
                "TANDIAN_MYSQL_USER", schema.name(),
                "TANDIAN_MYSQL_PASSWORD", schema.password());
    }

    private Map<String, String> s3() {
        return Map.of(
                "TANDIAN_S3_ENDPOINT",
                settings.ports().http(Part.SEAWEEDFS).toString(),
                "TANDIAN_S3_BUCKET",
                "images",
                "TANDIAN_S3_ACCESS_KEY",
                ACCOUNT,
                "TANDIAN_S3_SECRET_KEY",
                home.secret("s3"));
    }

    private Map<String, String> passwords() {
        return Map.of(
                "TANDIAN_REDIS_PASSWORD", home.secret("redis"),
                "TANDIAN_NACOS_USER", "nacos",
                "TANDIAN_NACOS_PASSWORD", home.secret("nacos"),
                "TANDIAN_ROCKETMQ_ACCESS_KEY", ACCOUNT,
                "TANDIAN_ROCKETMQ_SECRET_KEY", home.secret("rocketmq"));
    }
}
