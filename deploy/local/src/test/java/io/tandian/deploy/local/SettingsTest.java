package io.tandian.deploy.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    private Home home;

    @BeforeEach
    void createHome(@TempDir Path directory) {
        home = new Home(directory);
    }

    @Test
    void portsAreRememberedAndVariablesAreGivenAfresh() {
        Settings.load(home)
                .renew(Map.of("TANDIAN_PORT_GATEWAY", "9000", "TANDIAN_OLD", "1"))
                .save(home);

        var next = Settings.load(home).renew(Map.of("TANDIAN_NEW", "2"));

        assertThat(next.ports().of(Part.GATEWAY)).isEqualTo(9000);
        assertThat(next.variables()).containsOnlyKeys("TANDIAN_NEW");
    }

    @Test
    void laterCommandsKnowTheProcessesOfTheLastUp() {
        var options = UpOptions.parse(List.of("--replicas", "2", "--redis-cluster"));
        Settings.load(home).with(options.topology()).save(home);

        var topology = Settings.load(home).topology();

        assertThat(topology.nodes().stream().map(Node::id))
                .contains("blog-service", "blog-service-2", "redis-3")
                .doesNotContain("mysql-2", "seaweedfs");
        assertThatThrownBy(() -> topology.node("blog-service-3")).hasMessageContaining("blog-service-2");
    }

    @Test
    void anyTextSurvivesBeingSaved() {
        var variables = Map.of("TANDIAN_TEXT", " 探店 🍜 a=b \\n\n#c");
        Settings.load(home).renew(variables).save(home);

        assertThat(Settings.load(home).variables()).isEqualTo(variables);
    }

    @Test
    void theUsersVariablesWinOverDefaultsButNotOverTheWiring() {
        var settings = Settings.load(home)
                .renew(Map.of(
                        "TANDIAN_ADMIN_PHONES", "13900000000",
                        "TANDIAN_MYSQL_PORT", "3306",
                        "TANDIAN_HOME", "elsewhere",
                        "SPRING_DATASOURCE_URL", "jdbc:other"));

        assertThat(new ServiceEnvironment(Part.BLOG_SERVICE, home, settings).variables())
                .containsEntry("TANDIAN_ADMIN_PHONES", "13900000000")
                .containsEntry("TANDIAN_MYSQL_PORT", "23306")
                .containsEntry("TANDIAN_MYSQL_DATABASE", "tandian_blog")
                .doesNotContainKeys("TANDIAN_HOME", "SPRING_DATASOURCE_URL");
    }

    @Test
    void aSecretIsMadeOnceAndKeptFromOtherUsers() throws IOException {
        var secret = home.secret("internal");

        assertThat(secret)
                .hasSizeGreaterThanOrEqualTo(32)
                .isEqualTo(home.secret("internal"))
                .isNotEqualTo(home.secret("other"));
        assertThat(Files.getPosixFilePermissions(home.file("secrets").path()))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }
}
