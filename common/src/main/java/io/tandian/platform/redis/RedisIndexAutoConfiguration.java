package io.tandian.platform.redis;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.resource.Delay;
import io.lettuce.core.resource.NettyCustomizer;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.Channel;
import io.netty.handler.flush.FlushConsolidationHandler;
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

    @Bean
    ClientResourcesBuilderCustomizer quickReconnectsAndSharedFlushes() {
        return resources -> resources
                .reconnectDelay(Delay.constant(Duration.ofMillis(200)))
                .nettyCustomizer(new NettyCustomizer() {
                    @Override
                    public void afterChannelInitialized(Channel channel) {
                        // Commands that are issued together leave in one system call.
                        channel.pipeline().addFirst(new FlushConsolidationHandler(256, true));
                    }
                });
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
    Generation generation(LettuceConnectionFactory connections) {
        return new Generation(connections);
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
