package io.tandian.e2e;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConfigurationDocTest {

    private static final Pattern VARIABLE = Pattern.compile("TANDIAN_[A-Z_]+");

    @Test
    void thePageListsExactlyTheVariablesThatTheServicesRead() throws IOException {
        Set<String> read = new TreeSet<>();
        try (Stream<Path> modules = Files.list(Path.of(".."))) {
            for (Path resources : modules.map(module -> module.resolve("src/main/resources"))
                    .filter(Files::exists)
                    .toList()) {
                try (Stream<Path> files = Files.walk(resources)) {
                    for (Path file : files.filter(each -> each.toString().endsWith(".yml"))
                            .toList()) {
                        read.addAll(variablesIn(file));
                    }
                }
            }
        }

        assertThat(variablesIn(Path.of("../docs/configuration.md")))
                .isNotEmpty()
                .hasSameElementsAs(read);
    }

    private static Set<String> variablesIn(Path file) throws IOException {
        return VARIABLE.matcher(Files.readString(file))
                .results()
                .map(MatchResult::group)
                .collect(toSet());
    }
}
