package io.tandian.blog;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.when;

import io.tandian.blog.client.GeoClient;
import io.tandian.blog.client.SocialClient;
import io.tandian.common.social.Relations;
import io.tandian.common.visibility.Avoided;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestChecker;
import io.tandian.deploy.local.TestStack;
import io.tandian.platform.event.EventSender;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.test.context.bean.override.mockito.MockitoBean;
import org.springframework.test.context.bean.override.mockito.MockitoSpyBean;

/** blog-service on a real MySQL and Redis, with a clock that the test moves. Its peers are played by mocks.
 * The search index stands still, since its reads would be counted with a request's. */
@SpringBootTest(properties = {"spring.cloud.nacos.discovery.enabled=false", "tandian.search.poll-interval=1d"})
@Import(BlogFixture.Probes.class)
public abstract class BlogFixture {

    protected static final TestStack STACK = TestStack.start(Part.MYSQL, Part.REDIS);

    protected static final TestChecker CHECKER = new TestChecker();
    private static final AtomicLong NOW = new AtomicLong(1_800_000_000_000L);

    static class Probes {

        @Bean
        Clock movableClock() {
            return ((InstantSource) () -> Instant.ofEpochMilli(NOW.get())).withZone(ZoneOffset.UTC);
        }

        @Bean
        StatementLog statementLog() {
            return new StatementLog();
        }
    }

    @MockitoBean
    protected SocialClient social;

    @MockitoBean
    protected GeoClient geo;

    @MockitoBean
    protected EventSender broker;

    @MockitoSpyBean
    protected LettuceConnectionFactory redisConnections;

    @Autowired
    protected JdbcClient jdbc;

    @DynamicPropertySource
    static void connect(DynamicPropertyRegistry properties) {
        STACK.environment(Part.BLOG_SERVICE).forEach((name, value) -> properties.add(name, () -> value));
        properties.add("tandian.screening.webhook-url", CHECKER::url);
        properties.add("tandian.moderation.limits-enabled", () -> true);
        properties.add("spring.data.redis.cluster.nodes", () -> "127.0.0.1:" + STACK.port(Part.REDIS));
    }

    @BeforeEach
    void knowNoRelationsAndPassEverything() {
        CHECKER.answerWith(TestChecker.PASS);
        when(social.relations(anyLong(), any())).thenReturn(Relations.NONE);
        when(social.avoided(anyLong())).thenReturn(Avoided.NONE);
    }

    protected static void pass(Duration time) {
        NOW.addAndGet(time.toMillis());
    }
}
