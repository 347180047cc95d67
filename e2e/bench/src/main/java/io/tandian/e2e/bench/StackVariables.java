package io.tandian.e2e.bench;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How the measured stack differs from a plain local one. */
final class StackVariables {

    private static final String JAVA_OPTS = "TANDIAN_JAVA_OPTS";
    private static final String NO_LIMIT = "1000000000";

    private StackVariables() {}

    /** Limits stay on, out of reach. A quick run would end before the C2 compiler had paid off. */
    static Map<String, String> of(Map<String, String> environment, boolean quick) {
        Map<String, String> variables = new TreeMap<>(Map.of(
                "TANDIAN_LIMITS_ENABLED", "true",
                "TANDIAN_LIMITS_READS", NO_LIMIT,
                "TANDIAN_LIMITS_WRITES", NO_LIMIT));
        environment.forEach((name, value) -> {
            if (name.matches("TANDIAN_(?!HOME$|TOKEN$|URL$|TARGET_|PORT_).*")) {
                variables.put(name, value);
            }
        });
        String compiler = "-XX:TieredStopAtLevel=" + (quick ? 1 : 4);
        variables.put(JAVA_OPTS, (compiler + " " + environment.getOrDefault(JAVA_OPTS, "")).strip());
        return variables;
    }

    static Map<String, String> withJvmOptions(Map<String, String> variables, List<String> further) {
        return Map.of(JAVA_OPTS, (variables.getOrDefault(JAVA_OPTS, "") + " " + String.join(" ", further)).strip());
    }

    /** For a report that may be published. */
    static String describe(Map<String, String> variables) {
        return variables.entrySet().stream()
                .filter(variable -> !variable.getKey().matches(".*(SECRET|PASSWORD|TOKEN|KEY|URL|ENDPOINT|PHONES).*"))
                .map(variable -> "`" + variable + "`")
                .collect(joining(", "));
    }
}
