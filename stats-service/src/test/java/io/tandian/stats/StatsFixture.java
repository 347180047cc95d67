package io.tandian.stats;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.platform.runtime.PlatformSettings;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.TimeZone;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.test.context.bean.override.mockito.MockitoBean;

/** stats-service on a real MySQL and Redis, with a clock in Shanghai that the test sets, on a JVM in New York. */
@SpringBootTest(properties = "spring.cloud.nacos.discovery.enabled=false")
@Import(StatsFixture.SettableClock.class)
public abstract class StatsFixture {

    protected static final ZoneId SHANGHAI = ZoneId.of("Asia/Shanghai");
    protected static final TestStack STACK = TestStack.start(Part.MYSQL, Part.REDIS);

    private static volatile Instant now = Instant.EPOCH;

    static class SettableClock {

        @Bean
        Clock settableClock(PlatformSettings settings) {
            return ((InstantSource) () -> now).withZone(settings.zone());
        }
    }

    /** The tests hand batches over themselves. */
    @MockitoBean(name = "eventConsumers")
    protected SmartLifecycle consumers;

    @Autowired
    protected StringRedisTemplate redis;

    @Autowired
    protected JdbcClient jdbc;

    @DynamicPropertySource
    static void connect(DynamicPropertyRegistry properties) {
        TimeZone.setDefault(TimeZone.getTimeZone("America/New_York"));
        STACK.environment(Part.STATS_SERVICE).forEach((name, value) -> properties.add(name, () -> value));
        properties.add("spring.data.redis.cluster.nodes", () -> "127.0.0.1:" + STACK.port(Part.REDIS));
    }

    protected static void setTime(LocalDateTime inShanghai) {
        now = inShanghai.atZone(SHANGHAI).toInstant();
    }

    protected void wipeRedis() {
        redis.execute((RedisCallback<Void>) connection -> {
            connection.serverCommands().flushAll();
            return null;
        });
    }
}
