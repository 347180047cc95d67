package io.tandian.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {

    private static final Path HERE = Path.of("/somewhere");

    @Test
    void overridesOnlyWhatIsGiven() {
        Options options = parse("--scale 10 --only hot,feed2 --seconds 7 --graph data/follows.csv");

        assertThat(options.plan())
                .isEqualTo(new Plan(
                        Set.of(Row.HOT, Row.FEED2), Plan.FULL.rounds(), 7, Plan.FULL.warmUp(), Plan.FULL.maxWarmUp()));
        assertThat(options.scale()).isEqualTo(10);
        assertThat(options.graph()).isEqualTo(HERE.resolve("data/follows.csv"));
        assertThat(options.peer()).isNull();
    }

    @Test
    void takesThePeersPasswordsFromTheEnvironment() {
        Peer.Address peer = parse(
                        "--peer http://127.0.0.1:8081/ --peer-mysql 127.0.0.1:3306/hmdp --peer-redis 127.0.0.1:6379/2")
                .peer();

        assertThat(peer.url()).hasToString("http://127.0.0.1:8081");
        assertThat(peer.stores())
                .isEqualTo(new CourseStores("127.0.0.1:3306/hmdp", "root", "hidden", "127.0.0.1:6379/2", ""));
        assertThat(peer.toString()).doesNotContain("hidden");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --fast                           | is no option
            --password=hidden                | --password=…
            --rounds                         | lacks its value
            --rounds 0                       | from 1 to 100
            --scale ten                      | must be a whole number
            --only feed                      | The rows are: publish, fanout, feed2
            --quick --scale 10               | takes no --scale
            --baseline earlier               | needs a --scale
            --peer-redis 127.0.0.1:6379      | need --peer URL
            --peer 127.0.0.1:8081            | http://HOST:PORT
            --peer http://127.0.0.1:8081     | needs --peer-mysql
            """)
    void explainsAMistake(String line, String explanation) {
        assertThatThrownBy(() -> parse(line)).isInstanceOf(BenchException.class).hasMessageContaining(explanation);
    }

    @Test
    void servicesGetTheFullCompilerAndTheReportNoSecrets() {
        Map<String, String> variables = StackVariables.of(
                Map.of("TANDIAN_JAVA_OPTS", "-Xmx1g", "TANDIAN_S3_ACCESS_KEY", "hidden", "TANDIAN_HOME", "home"),
                false);

        assertThat(variables)
                .containsEntry("TANDIAN_JAVA_OPTS", "-XX:TieredStopAtLevel=4 -Xmx1g")
                .doesNotContainKey("TANDIAN_HOME");
        assertThat(StackVariables.describe(variables))
                .contains("TANDIAN_LIMITS_ENABLED=true")
                .doesNotContain("hidden");
    }

    @Test
    void aQuickRunKeepsTheCompilerThatStartsQuickly() {
        assertThat(StackVariables.of(Map.of(), true)).containsEntry("TANDIAN_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
    }

    private static Options parse(String line) {
        return Options.parse(HERE, List.of(line.split(" ", -1)), Map.of("COURSE_MYSQL_PASSWORD", "hidden"));
    }
}
