package io.tandian.platform.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.tandian.common.redis.ValueKey;
import io.tandian.deploy.local.Failovers;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration;
import org.springframework.boot.jackson.autoconfigure.JacksonAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.data.redis.core.StringRedisTemplate;

/** Each context stands for one process. */
class FailoverIT {

    private static final ValueKey<String> KEY = new ValueKey<>("thing", String.class);

    private final ApplicationContextRunner process = new ApplicationContextRunner()
            .withConfiguration(AutoConfigurations.of(
                    DataRedisAutoConfiguration.class,
                    JacksonAutoConfiguration.class,
                    RedisIndexAutoConfiguration.class))
            .withBean(SimpleMeterRegistry.class)
            .withPropertyValues("spring.data.redis.timeout=2s");

    @Test
    void onlyTheKeysOfAMasterThatFailsOverAreRenamed() {
        try (TestStack stack = TestStack.start(Topology.CLUSTER_WITH_STANDBYS, Map.of(), Part.REDIS)) {
            Failovers failovers = stack.failovers();
            failovers.restoreRedisStandbys();
            String affected = KEY.name(idOnShard(failovers, 1));
            long otherId = idOnShard(failovers, 2);
            process.withPropertyValues("spring.data.redis.cluster.nodes=127.0.0.1:"
                            + stack.ports(Part.REDIS).get(1))
                    .run(context -> {
                        Generation generation = context.getBean(Generation.class);
                        ValueCache cache = context.getBean(ValueCache.class);
                        cache.get(KEY, otherId, () -> "cached");
                        for (IntConsumer failover :
                                List.<IntConsumer>of(failovers::handOverRedis, failovers::killRedisMaster)) {
                            String before = generation.key(affected);

                            failover.accept(1);

                            List<String> inUse = await().ignoreExceptions()
                                    .until(
                                            () -> generation.keysInUse(affected),
                                            keys -> !keys.get(0).equals(before));
                            assertThat(inUse)
                                    .as("a change also reaches a process that has not noticed yet")
                                    .hasSize(2);
                            assertThat(cache.get(KEY, otherId, () -> "loaded again"))
                                    .isEqualTo("cached");
                            await().ignoreExceptions().until(() -> generation.isSettled(affected));
                            assertThat(generation.keysInUse(affected)).hasSize(1);
                        }
                    });
        }
    }

    @Test
    void aConnectionToADemotedOrSilentMasterIsReplaced() {
        try (TestStack stack = TestStack.start(Topology.HOSTED, Map.of(), Part.REDIS)) {
            process.withPropertyValues("spring.data.redis.port="
                            + stack.environment(Part.GATEWAY).get("TANDIAN_REDIS_PORT"))
                    .run(context -> {
                        var values = context.getBean(StringRedisTemplate.class).opsForValue();
                        values.set("login", "kept");

                        stack.failovers().handOverRedis(1);
                        await().ignoreExceptions().until(() -> "kept".equals(values.getAndSet("login", "renewed")));

                        stack.failovers().silenceRedisConnections();
                        await().atMost(Duration.ofMinutes(1))
                                .ignoreExceptions()
                                .until(() -> "renewed".equals(values.get("login")));
                    });
        }
    }

    @Test
    void aProcessRefusesToStartOnAKindOfRedisThatItWasNotToldOf() {
        try (TestStack cluster = TestStack.start(Part.REDIS);
                TestStack single = TestStack.start(Topology.SINGLE, Map.of(), Part.REDIS)) {
            process.withPropertyValues("spring.data.redis.port=" + cluster.port(Part.REDIS))
                    .run(context ->
                            assertThat(context).getFailure().hasMessageContaining("TANDIAN_REDIS_CLUSTER_NODES"));
            process.withPropertyValues("spring.data.redis.cluster.nodes=127.0.0.1:" + single.port(Part.REDIS))
                    .run(context -> assertThat(context).getFailure().hasMessageContaining("TANDIAN_REDIS_HOST"));

            single.kill(Part.REDIS);
            process.withPropertyValues("spring.data.redis.port=" + single.port(Part.REDIS))
                    .run(context ->
                            assertThat(context).as("a Redis that is only down").hasNotFailed());
        }
    }

    private static long idOnShard(Failovers failovers, int shard) {
        return LongStream.iterate(1, id -> id + 1)
                .filter(id -> failovers.redisShardOf(KEY.name(id)) == shard)
                .findFirst()
                .orElseThrow();
    }
}
