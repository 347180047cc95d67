package io.tandian.platform.redis;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.cluster.ClusterClientOptions;
import io.lettuce.core.cluster.ClusterTopologyRefreshOptions;
import io.lettuce.core.resource.Delay;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import tools.jackson.databind.json.JsonMapper;

/** Sets Lettuce up to fail quickly and reconnect quickly, and provides the index mechanisms. */
@AutoConfiguration
public class RedisIndexAutoConfiguration {

    /** A command that was named for one generation must never be held back and then sent to the next. */
    @Bean
    LettuceClientOptionsBuilderCustomizer noCommandOutlivesItsConnection() {
        return options -> options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .replayFilter(command -> true);
    }

    /** By default a lost master is looked for only after five attempts to reconnect, and then seldom. */
    @Bean
    LettuceClientOptionsBuilderCustomizer quickFailover() {
        return options -> {
            if (options instanceof ClusterClientOptions.Builder cluster) {
                cluster.topologyRefreshOptions(ClusterTopologyRefreshOptions.builder()
                        .enablePeriodicRefresh(Duration.ofSeconds(30))
                        .refreshTriggersReconnectAttempts(1)
                        .adaptiveRefreshTriggersTimeout(Duration.ofMillis(500))
                        .build());
            }
        };
    }

    @Bean
    RedisChannels redisChannels() {
        return new RedisChannels();
    }

    @Bean
    ClientResourcesBuilderCustomizer quickReconnects(RedisChannels channels) {
        return resources ->
                resources.reconnectDelay(Delay.constant(Duration.ofMillis(200))).nettyCustomizer(channels);
    }

    @Bean
    Pipeline redisPipeline(LettuceConnectionFactory connections) {
        return new Pipeline(connections);
    }

    @Bean
    ScriptRunner scriptRunner(Pipeline pipeline) {
        return new ScriptRunner(pipeline);
    }

    @Bean
    RateLimiter rateLimiter(ScriptRunner scripts) {
        return new RateLimiter(scripts);
    }

    @Bean
    Generation generation(LettuceConnectionFactory connections, Pipeline pipeline, RedisChannels channels) {
        // A listener hears only connections that are opened later, and the check opens the first.
        connections.getRequiredNativeClient().addListener(channels);
        Shards shards = new Shards(connections, pipeline, channels);
        Generation generation = new Generation(connections, shards);
        RedisCheck.run(shards);
        generation.start();
        return generation;
    }

    @Bean
    Generations generations(Generation generation) {
        return generation::ofReactive;
    }

    @Bean
    IndexGuard indexGuard(ScriptRunner scripts, Generation generation) {
        return new IndexGuard(scripts, generation);
    }

    @Bean
    ValueCache valueCache(
            Pipeline pipeline, Generation generation, IndexGuard guard, JsonMapper json, MeterRegistry meters) {
        return new ValueCache(pipeline, generation, guard, json, meters);
    }
}
