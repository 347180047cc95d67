package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.springframework.util.unit.DataSize;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds the deployment files against the services' own settings. That they are well formed is for deploy/check.sh. */
class ManifestsTest {

    private static final List<String> SERVICES =
            List.of("gateway", "social-service", "blog-service", "feed-service", "geo-service", "stats-service");
    private static final String FROM_OPERATOR = "from the operator's Secret";
    private static final String COMPOSE_FILE = "deploy/compose/compose.yaml";
    private static final String EVERY_SERVICE = "deploy/k8s/base/every-service.yaml";

    enum Target {
        COMPOSE,
        TRIAL,
        PRODUCTION;

        Map<String, String> variables(String service) {
            return switch (this) {
                case COMPOSE -> composeVariables(service);
                case TRIAL -> podVariables("trial", service);
                case PRODUCTION -> podVariables("production", service);
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachVariableIsOneThatTheServiceReads(Target target) {
        for (String service : SERVICES) {
            var given = target.variables(service);
            assertThat(given.remove("JAVA_TOOL_OPTIONS")).as(service).contains("-Xmx");
            assertThat(given.keySet()).as(service).isSubsetOf(defaults(service).keySet());
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachVariableWithoutAUsableDefaultIsSet(Target target) {
        for (String service : SERVICES) {
            var given = target.variables(service);
            assertThat(given.get("TANDIAN_INTERNAL_SECRET")).as(service).isNotBlank();
            defaults(service).forEach((name, fallback) -> {
                if (fallback.map(value -> value.startsWith("localhost")).orElse(true)) {
                    assertThat(given.get(name)).as("%s of %s", name, service).isNotBlank();
                }
            });
        }
    }

    @Test
    void productionTakesEachSecretByReferenceAndReturnsNoCodes() {
        var required = matches(
                "\"(TANDIAN_\\w+)\"",
                read("common/src/main/java/io/tandian/platform/runtime/DeploymentEnvironment.java"));
        assertThat(required).contains("TANDIAN_INTERNAL_SECRET");

        for (String service : SERVICES) {
            var given = Target.PRODUCTION.variables(service);
            assertThat(given).containsEntry("TANDIAN_PRODUCTION", "true");
            assertThat(given).doesNotContainEntry("TANDIAN_LOGIN_RETURN_CODE", "true");
            required.stream()
                    .filter(defaults(service)::containsKey)
                    .forEach(name -> assertThat(given).as(service).containsEntry(name, FROM_OPERATOR));
        }
    }

    @Test
    void theManualNamesEachKeyOfTheSecret() {
        var keys = SERVICES.stream()
                .flatMap(ManifestsTest::podEnv)
                .flatMap(variable -> variable.findValues("secretKeyRef").stream())
                .map(reference -> reference.path("key").asString());

        assertThat(read("docs/deploy.md")).contains(keys.toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"COMPOSE", "TRIAL"})
    void aTrialOverridesTheImagesProductionMode(Target target) {
        assertThat(read("Dockerfile")).contains("TANDIAN_PRODUCTION=true");
        for (String service : SERVICES) {
            assertThat(target.variables(service)).containsEntry("TANDIAN_PRODUCTION", "false");
        }
        assertThat(target.variables("social-service")).containsEntry("TANDIAN_LOGIN_RETURN_CODE", "true");
    }

    @Test
    void composePublishesOnlyTheGatewayAndOnlyOnLoopback() {
        var services = yaml(COMPOSE_FILE).path("services");

        assertThat(services.findValues("ports")).hasSize(1);
        assertThat(strings(services.at("/gateway/ports")))
                .containsExactly("127.0.0.1:8081:" + defaultOf("gateway", "TANDIAN_HTTP_PORT"));
    }

    @Test
    void theTrialHasNoWayInButAPortForward() {
        assertThat(objects("trial", "Ingress")).isEmpty();
        assertThat(objects("trial", "Service"))
                .isNotEmpty()
                .allMatch(service -> !service.path("spec").has("type"));
    }

    @ParameterizedTest
    @FieldSource("SERVICES")
    void eachAddressInATrialIsOneOfItsServers(String service) {
        var kubernetes = objects("trial", "Service").stream()
                .flatMap(each -> each.findValues("port").stream().map(port -> nameOf(each) + ":" + port));

        assertThat(addresses(Target.TRIAL, service)).isNotEmpty().isSubsetOf(kubernetes.toList());
        assertThat(addresses(Target.COMPOSE, service))
                .isSubsetOf(addresses(Target.TRIAL, service))
                .allMatch(address -> yaml(COMPOSE_FILE).path("services").has(address.split(":", -1)[0]));
    }

    @ParameterizedTest
    @FieldSource("SERVICES")
    void portsAndProbesAreThoseThatTheServiceHas(String service) {
        var http = defaultOf(service, "TANDIAN_HTTP_PORT");
        var management = defaultOf(service, "TANDIAN_MANAGEMENT_PORT");
        var container = container(yaml(EVERY_SERVICE));
        var healthcheck = yaml(COMPOSE_FILE).at("/services/" + service + "/healthcheck/test");

        assertThat(container.path("ports").values())
                .map(port -> port.path("name").asString() + " " + port.path("containerPort"))
                .containsExactly("http " + http, "management " + management);
        assertThat(read("Dockerfile")).contains("EXPOSE " + http + " " + management);

        // Spring Boot gives the probes these paths.
        assertThat(settings(service))
                .contains("probes.enabled: true")
                .containsPattern("exposure.include:.*health")
                .containsPattern("exposure.include:.*prometheus")
                .doesNotContain("base-path");
        assertThat(Stream.of("startupProbe", "readinessProbe", "livenessProbe"))
                .map(probe -> String.join(" ", strings(container.path(probe).path("httpGet"))))
                .containsExactly(
                        "management /actuator/health/readiness",
                        "management /actuator/health/readiness",
                        "management /actuator/health/liveness");
        assertThat(healthcheck.toString()).contains("/" + management + " ", " /actuator/health/readiness ");
    }

    @ParameterizedTest
    @FieldSource("SERVICES")
    void aServiceAdmitsExactlyThoseThatCallIt(String service) {
        var callers = SERVICES.stream()
                .filter(caller -> matches("peers: ([a-z, -]+)\n", settings(caller)).stream()
                        .anyMatch(peers -> peers.contains(service)));
        var admitted = objects("base", "NetworkPolicy").stream()
                .filter(policy ->
                        strings(policy.at("/spec/podSelector/matchLabels")).contains(service))
                .flatMap(policy -> policy.findValues("values").stream())
                .flatMap(names -> strings(names).stream());

        assertThat(admitted).hasSameElementsAs(callers.toList());
    }

    @Test
    void theIngressAllowsTheLargestAndTheSlowestRequest() {
        var annotations = objects("production", "Ingress").get(0).at("/metadata/annotations");
        var size =
                annotations.path("nginx.ingress.kubernetes.io/proxy-body-size").asString();
        var seconds = annotations
                .path("nginx.ingress.kubernetes.io/proxy-read-timeout")
                .asString();

        assertThat(matches("max-swallow-size: (\\w+)", settings("blog-service") + settings("geo-service")))
                .hasSize(2)
                .allMatch(limit -> DataSize.parse(limit).compareTo(DataSize.parse(size.replace("m", "MB"))) <= 0);
        assertThat(matches("response-timeout: (\\d+)\n", settings("gateway")))
                .isNotEmpty()
                .allMatch(millis -> Long.parseLong(millis) < Long.parseLong(seconds) * 1000);
    }

    @Test
    void theTrialsBrokerHasTheTopicsThatTheLocalStackRunsOn() {
        var topics = matches("TOPICS=\\((.+)\\)", read("deploy/k8s/trial/config/rocketmq.sh"));
        var recipe = read("deploy/local/src/main/java/io/tandian/deploy/local/BrokerRecipe.java");

        assertThat(topics.get(0).split(" ", -1)).hasSameElementsAs(matches("\"(tandian-[a-z-]+)\"", recipe));
    }

    @Test
    void theTrialsBrokerGainsTheTopicsThatItsVolumeLacks(@TempDir Path volume) throws Exception {
        var kept = Files.writeString(volume.resolve("kept.json"), """
    {"dataVersion":{"counter":3},"topicConfigTable":{
        "tandian-views":{"topicName":"tandian-views","readQueueNums":2},"other":{"topicName":"other"}}}
    """);

        var upgraded = topicsAfterStart(kept);
        var fresh = topicsAfterStart(volume.resolve("new/topics.json"));

        assertThat(fresh.propertyNames()).contains("tandian-social-events", "tandian-views");
        assertThat(upgraded.propertyNames()).containsAll(fresh.propertyNames()).contains("other");
        assertThat(upgraded.at("/tandian-views/readQueueNums").asInt()).isEqualTo(2);
    }

    @Test
    void theManualExplainsExactlyTheAlertsThatThereAre() {
        assertThat(matches("\n\\| `(Tandian\\w+)`", read("docs/alerts.md")))
                .isNotEmpty()
                .containsExactlyElementsOf(matches("alert: (\\w+)", read("deploy/monitoring/alerts.yml")));
    }

    private static JsonNode topicsAfterStart(Path file) throws Exception {
        var script = read("deploy/k8s/trial/config/rocketmq.sh");
        var bash = new ProcessBuilder("bash", "-c", script, "rocketmq.sh", "topics", file.toString());
        assertThat(bash.start().waitFor()).isZero();
        return JsonMapper.shared().readTree(file).get("topicConfigTable");
    }

    /** The service's application.yml, with the files that it imports. */
    private static String settings(String service) {
        var own = read(service + "/src/main/resources/application.yml");
        return matches("classpath:(tandian/[a-z-]+\\.yml)", own).stream()
                .map(file -> read("common/src/main/resources/" + file))
                .reduce(own, String::concat);
    }

    /** Each variable that the service reads, with its default if it has one. */
    private static Map<String, Optional<String>> defaults(String service) {
        var defaults = new HashMap<String, Optional<String>>();
        Pattern.compile("\\$\\{(TANDIAN_\\w+)(?::([^}$]*))?")
                .matcher(settings(service))
                .results()
                .forEach(match -> defaults.put(match.group(1), Optional.ofNullable(match.group(2))));
        return defaults;
    }

    private static String defaultOf(String service, String variable) {
        return defaults(service).get(variable).orElseThrow();
    }

    private static List<String> addresses(Target target, String service) {
        var addresses = new ArrayList<String>();
        target.variables(service).forEach((name, value) -> {
            if (name.endsWith("_HOST")) {
                addresses.add(value + ":" + defaultOf(service, name.replace("_HOST", "_PORT")));
            } else if (name.endsWith("_ENDPOINT")) {
                addresses.add(URI.create(value).getAuthority());
            } else if (name.endsWith("_ADDRESS") && !name.contains("ADVERTISED")) {
                addresses.add(value);
            }
        });
        return addresses;
    }

    private static Map<String, String> composeVariables(String service) {
        var variables = new HashMap<String, String>();
        yaml(COMPOSE_FILE)
                .at("/services/" + service + "/environment")
                .forEachEntry((name, value) -> variables.put(name, value.asString()));
        return variables;
    }

    /** As the kubelet would give them. A key that the overlay's own Secret lacks leaves its variable unset. */
    private static Map<String, String> podVariables(String overlay, String service) {
        var kustomization = yaml("deploy/k8s/" + overlay + "/kustomization.yaml");
        var variables = new HashMap<String, String>();
        for (JsonNode source : container(deployment(service)).path("envFrom")) {
            variables.putAll(literals(kustomization.path("configMapGenerator"), source.path("configMapRef")));
        }
        podEnv(service).forEach(variable -> {
            var name = variable.path("name").asString();
            var secret = variable.at("/valueFrom/secretKeyRef");
            if (secret.isMissingNode()) {
                variables.put(name, variable.path("value").asString(""));
            } else if (!kustomization.has("secretGenerator")) {
                variables.put(name, FROM_OPERATOR);
            } else {
                var value = literals(kustomization.path("secretGenerator"), secret)
                        .get(secret.path("key").asString());
                if (value == null) {
                    assertThat(secret.has("optional"))
                            .as("%s is optional", name)
                            .isTrue();
                } else {
                    variables.put(name, value);
                }
            }
        });
        return variables;
    }

    private static Stream<JsonNode> podEnv(String service) {
        return Stream.of(yaml(EVERY_SERVICE), deployment(service))
                .flatMap(deployment -> container(deployment).path("env").valueStream());
    }

    private static Map<String, String> literals(JsonNode generators, JsonNode reference) {
        var generator = generators
                .valueStream()
                .filter(each -> each.path("name").equals(reference.path("name")))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing generates " + reference));
        var literals = new HashMap<String, String>();
        strings(generator.path("literals")).stream()
                .map(literal -> literal.split("=", 2))
                .forEach(pair -> literals.put(pair[0], pair[1]));
        return literals;
    }

    private static JsonNode deployment(String service) {
        return yaml("deploy/k8s/base/" + service + ".yaml");
    }

    private static JsonNode container(JsonNode deployment) {
        return deployment.requiredAt("/spec/template/spec/containers/0");
    }

    /** A kustomization's resources of one kind, unpatched. */
    private static List<JsonNode> objects(String folder, String kind) {
        var path = "deploy/k8s/" + folder + "/";
        return strings(yaml(path + "kustomization.yaml").path("resources")).stream()
                .flatMap(file -> file.endsWith(".yaml")
                        ? documents(path + file)
                        : objects(file.replace("../", ""), kind).stream())
                .filter(object -> object.path("kind").asString().equals(kind))
                .toList();
    }

    private static String nameOf(JsonNode object) {
        return object.at("/metadata/name").asString();
    }

    private static List<String> strings(JsonNode container) {
        return container.valueStream().map(JsonNode::asString).toList();
    }

    private static List<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static JsonNode yaml(String file) {
        return documents(file).findFirst().orElseThrow();
    }

    private static Stream<JsonNode> documents(String file) {
        return StreamSupport.stream(new Yaml().loadAll(read(file)).spliterator(), false)
                .map(JsonMapper.shared()::valueToTree);
    }

    private static String read(String file) {
        try {
            return Files.readString(Path.of("..", file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
