package io.tandian.platform.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.Environment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.util.Assert;
import org.springframework.util.StringUtils;

/** What the YAML files cannot say about a process's settings. It runs before anything connects. */
final class DeploymentEnvironment implements EnvironmentPostProcessor {

    /** Each variable that production needs, by the property that it fills in the processes that read it. */
    private static final Map<String, String> SECRETS = Map.of(
            "tandian.internal.secret", "TANDIAN_INTERNAL_SECRET",
            "spring.datasource.password", "TANDIAN_MYSQL_PASSWORD",
            "spring.data.redis.password", "TANDIAN_REDIS_PASSWORD",
            "spring.cloud.nacos.discovery.password", "TANDIAN_NACOS_PASSWORD",
            "rocketmq.producer.secret-key", "TANDIAN_ROCKETMQ_SECRET_KEY",
            "tandian.login.webhook-url", "TANDIAN_LOGIN_WEBHOOK_URL");

    @Override
    public void postProcessEnvironment(ConfigurableEnvironment environment, SpringApplication application) {
        if (environment.getProperty("tandian.production", Boolean.class, false)) {
            List<String> faults = productionFaults(environment);
            Assert.state(
                    faults.isEmpty(),
                    () -> "Refusing to start with TANDIAN_PRODUCTION=true: " + String.join("; ", faults));
        }
        Map<String, Object> derived = new HashMap<>(Map.of(
                "spring.data.redis.cluster.nodes", environment.getProperty("tandian.redis-cluster-nodes", ""),
                "management.opentelemetry.tracing.export.otlp.endpoint",
                        environment.getProperty("tandian.otlp-endpoint", ""),
                "logging.structured.format.console", structuredFormat(environment)));
        // Spring takes the mere presence of one of these for a choice.
        derived.values().removeIf(""::equals);
        environment.getPropertySources().addLast(new MapPropertySource("derived", derived));
    }

    private static List<String> productionFaults(Environment environment) {
        List<String> faults = new ArrayList<>();
        // A secret that a process did not need in an earlier release must not keep it from starting after an upgrade.
        List<String> optional =
                List.of(environment.getProperty("tandian.optional-secrets", String[].class, new String[0]));
        new TreeMap<>(SECRETS).forEach((property, variable) -> {
            if (!optional.contains(variable)
                    && environment.containsProperty(property)
                    && !StringUtils.hasText(environment.getProperty(property))) {
                faults.add(variable + " is not set");
            }
        });
        if (environment.getProperty("tandian.login.return-code", Boolean.class, false)) {
            faults.add("TANDIAN_LOGIN_RETURN_CODE lets anyone log in as anyone");
        }
        return faults;
    }

    private static String structuredFormat(Environment environment) {
        return switch (environment.getProperty("tandian.log-format", "text").toLowerCase(Locale.ROOT)) {
            case "text" -> "";
            case "json" -> "logstash";
            default -> throw new IllegalStateException("TANDIAN_LOG_FORMAT must be text or json");
        };
    }
}
