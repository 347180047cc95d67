package io.tandian.social.login;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.platform.redis.Generation;
import io.tandian.social.SocialStack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** With the settings of a deployment: codes go to a webhook, are not returned, and are limited. */
@SpringBootTest(
        properties = {
            "spring.cloud.nacos.discovery.enabled=false",
            "tandian.login.limits-enabled=true",
            "tandian.login.return-code=false",
            "tandian.login.codes-per-address=3",
            "tandian.login.webhook-token=sesame"
        })
class SendingCodesIT {

    private record Received(String authorization, JsonNode body) {}

    private static final BlockingQueue<Received> RECEIVED = new LinkedBlockingQueue<>();
    private static volatile int webhookStatus;
    private static HttpServer webhook;

    @Autowired
    private Logins logins;

    @Autowired
    private LoginCodes codes;

    @Autowired
    private StringRedisTemplate redis;

    @Autowired
    private Generation generation;

    @Autowired
    private JdbcClient jdbc;

    @DynamicPropertySource
    static void connect(DynamicPropertyRegistry properties) throws IOException {
        webhook = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        webhook.createContext("/sms", exchange -> {
            RECEIVED.add(new Received(
                    exchange.getRequestHeaders().getFirst("Authorization"),
                    JsonMapper.shared().readTree(exchange.getRequestBody())));
            exchange.sendResponseHeaders(webhookStatus, -1);
            exchange.close();
        });
        webhook.start();
        SocialStack.connect(properties);
        properties.add(
                "tandian.login.webhook-url",
                () -> "http://127.0.0.1:" + webhook.getAddress().getPort() + "/sms");
    }

    @BeforeEach
    void reset() {
        webhookStatus = 204;
        RECEIVED.clear();
    }

    @AfterAll
    static void stopWebhook() {
        webhook.stop(0);
    }

    @Test
    void theCodeGoesToTheWebhookAloneAndLastsFiveMinutes() {
        PhoneNumber phone = new PhoneNumber("16500000001");

        assertThat(logins.sendCode(phone, "192.0.2.1")).isNull();

        Received received = RECEIVED.remove();
        assertThat(received.authorization()).isEqualTo("Bearer sesame");
        assertThat(received.body().path("phone").asString()).isEqualTo(phone.digits());
        assertThat(redis.getExpire(generation.key("login-code:" + phone.digits())))
                .isBetween(240L, 300L);
        assertThat(logins.logIn(phone, received.body().path("code").asString(), ""))
                .hasSize(64);
    }

    @Test
    void aPhoneGetsOneCodeAMinuteFromWhereverItIsAsked() {
        PhoneNumber phone = new PhoneNumber("16500000002");
        logins.sendCode(phone, "192.0.2.2");

        assertThatThrownBy(() -> logins.sendCode(phone, "192.0.2.3")).hasMessageContaining("1 in 60 s");
        assertThat(RECEIVED).hasSize(1);
    }

    @Test
    void anAddressThatIsOverItsLimitCannotUseUpAPhonesAllowance() {
        PhoneNumber phone = new PhoneNumber("16500000003");
        IntStream.range(0, 3).forEach(i -> logins.sendCode(new PhoneNumber("1650000010" + i), "192.0.2.4"));

        assertThatThrownBy(() -> logins.sendCode(phone, "192.0.2.4")).hasMessageContaining("3 in 3600 s");

        logins.sendCode(phone, "192.0.2.5");
        assertThat(RECEIVED).hasSize(4);
    }

    @Test
    void aFailingWebhookIsReportedAndCostsThePhoneNothing() {
        PhoneNumber phone = new PhoneNumber("16500000004");
        webhookStatus = 500;
        assertThatThrownBy(() -> logins.sendCode(phone, "192.0.2.6")).hasMessageContaining("could not be sent");

        webhookStatus = 200;
        logins.sendCode(phone, "192.0.2.6");

        assertThat(RECEIVED).hasSize(2);
    }

    @Test
    void aCodeStillWorksAfterALoginThatFailedOnOurSide() {
        PhoneNumber phone = new PhoneNumber("16500000005");
        String code = logins.issueCode(phone);
        String key = generation.key("login-code:" + phone.digits());
        redis.expire(key, Duration.ofMinutes(1));
        jdbc.sql("RENAME TABLE account TO away").update();
        assertThatThrownBy(() -> logins.logIn(phone, code, "")).isInstanceOf(DataAccessException.class);
        jdbc.sql("RENAME TABLE away TO account").update();
        assertThat(redis.getExpire(key))
                .as("the seconds that the code has left")
                .isBetween(1L, 60L);

        assertThat(logins.logIn(phone, code, "")).hasSize(64);
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aPhoneNumberThatAFrameworkQuotesIsMaskedInTheLog(CapturedOutput output) {
        LoggerFactory.getLogger("framework").error("for 16500000006", new IOException("?phone=165-0000-0007&x=1"));

        assertThat(output.getOut())
                .contains("for ***", "?phone=***&x=1")
                .doesNotContain("16500000006", "165-0000-0007");
    }

    @Test
    void aCodeThatWasNotSentNeitherWorksNorReplacesOneThatWas() {
        PhoneNumber phone = new PhoneNumber("16500000008");
        String delivered = logins.issueCode(phone);
        webhookStatus = 500;
        assertThatThrownBy(() -> logins.sendCode(phone, "192.0.2.8")).hasMessageContaining("could not be sent");
        String unsent = RECEIVED.remove().body().path("code").asString();

        assertThatThrownBy(() -> logins.logIn(phone, unsent, "")).hasMessageContaining("wrong");
        assertThat(logins.logIn(phone, delivered, "")).hasSize(64);
    }

    @Test
    void anOperatorsCodeEndsALock() {
        PhoneNumber phone = new PhoneNumber("16500000009");
        for (int code = 0; code < 2; code++) {
            codes.store(phone, "123456");
            IntStream.range(0, 5)
                    .forEach(i -> assertThatThrownBy(() -> logins.logIn(phone, "0", ""))
                            .hasMessageContaining("is wrong"));
        }
        codes.store(phone, "123456");
        assertThatThrownBy(() -> logins.logIn(phone, "123456", "")).hasMessageContaining("Too many wrong codes");

        assertThat(logins.logIn(phone, logins.issueCode(phone), "")).hasSize(64);
    }
}
