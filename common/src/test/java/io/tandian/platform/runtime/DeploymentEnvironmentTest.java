package io.tandian.platform.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

@ExtendWith(OutputCaptureExtension.class)
class DeploymentEnvironmentTest {

    private static final String[] ALL_SECRETS = {
        "TANDIAN_PRODUCTION=true",
        "TANDIAN_INTERNAL_SECRET=a",
        "TANDIAN_MYSQL_PASSWORD=b",
        "TANDIAN_REDIS_PASSWORD=c",
        "TANDIAN_NACOS_PASSWORD=d"
    };

    @Test
    void productionNamesEverySecretThatThisProcessLacks() {
        assertThatThrownBy(() -> start("TANDIAN_PRODUCTION=true", "TANDIAN_REDIS_PASSWORD=c"))
                .hasMessageContainingAll("TANDIAN_INTERNAL_SECRET", "TANDIAN_MYSQL_PASSWORD", "TANDIAN_NACOS_PASSWORD")
                .hasMessageNotContainingAny("TANDIAN_REDIS_PASSWORD", "TANDIAN_ROCKETMQ_SECRET_KEY");
        assertThat(start(ALL_SECRETS).getProperty("spring.datasource.password")).isEqualTo("b");
    }

    @Test
    void productionStartsWithoutASecretThatTheProcessCallsOptional() {
        String[] withRocketMq = StringUtils.addStringToArray(ALL_SECRETS, "rocketmq.producer.secret-key=");
        assertThatThrownBy(() -> start(withRocketMq)).hasMessageContaining("TANDIAN_ROCKETMQ_SECRET_KEY");

        Environment started = start(
                StringUtils.addStringToArray(withRocketMq, "tandian.optional-secrets=TANDIAN_ROCKETMQ_SECRET_KEY"));

        assertThat(started.getProperty("tandian.production")).isEqualTo("true");
    }

    @Test
    void productionRefusesToReturnLoginCodes() {
        assertThatThrownBy(() -> start(StringUtils.addStringToArray(ALL_SECRETS, "tandian.login.return-code=true")))
                .hasMessageContaining("TANDIAN_LOGIN_RETURN_CODE");
    }

    @Test
    void redisIsAClusterOnlyIfNodesAreNamed() {
        assertThat(start().containsProperty("spring.data.redis.cluster.nodes")).isFalse();
        assertThat(start("TANDIAN_REDIS_CLUSTER_NODES=a:1,b:2").getProperty("spring.data.redis.cluster.nodes"))
                .isEqualTo("a:1,b:2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "JSON"})
    void aPhoneNumberStaysOutOfEitherKindOfLog(String format, CapturedOutput output) {
        org.springframework.boot.logging.LoggingSystem.get(getClass().getClassLoader())
                .cleanUp();
        List.of("CONSOLE_LOG_PATTERN", "CONSOLE_LOG_STRUCTURED_FORMAT").forEach(System::clearProperty);
        start("TANDIAN_LOG_FORMAT=" + format);

        LoggerFactory.getLogger(getClass()).warn("Call 13912345678", new IllegalStateException("?phone=139-1234-5678"));

        assertThat(output.getOut())
                .contains(format.equals("text") ? ": Call ***" : "\"message\":\"Call ***\"", "?phone=***")
                .doesNotContain("5678");
    }

    private static Environment start(String... variables) {
        try (var context = new SpringApplicationBuilder(Object.class)
                .web(WebApplicationType.NONE)
                .properties(
                        "spring.application.name=test",
                        "spring.config.import=classpath:tandian/platform.yml,classpath:tandian/mysql.yml")
                .properties(variables)
                .run()) {
            return context.getEnvironment();
        }
    }
}
