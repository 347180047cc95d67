package io.tandian.platform.event;

import io.micrometer.core.instrument.MeterRegistry;
import io.tandian.platform.trace.Traces;
import java.util.List;
import org.apache.rocketmq.spring.autoconfigure.RocketMQProperties;
import org.apache.rocketmq.spring.core.RocketMQTemplate;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import tools.jackson.databind.json.JsonMapper;

/** Sends and consumes events in a service that has the RocketMQ starter. */
@AutoConfiguration
@ConditionalOnClass(RocketMQTemplate.class)
@EnableConfigurationProperties(EventSettings.class)
public class EventAutoConfiguration {

    private static final int BATCH_DELAY_MILLIS = 400;

    @Bean
    EventSender eventSender(RocketMQTemplate rocketMq, JsonMapper json, Traces traces) {
        // Batching is off, but two of the client's threads still wake twice in each delay, which is 10 ms by default.
        rocketMq.getProducer().batchMaxDelayMs(BATCH_DELAY_MILLIS);
        return new EventSender(rocketMq.getProducer(), json, traces);
    }

    @Bean
    @ConditionalOnBean(Subscription.class)
    EventConsumers eventConsumers(
            List<Subscription> subscriptions,
            RocketMQProperties rocketMq,
            EventSettings settings,
            EventSender sender,
            JsonMapper json,
            Traces traces,
            MeterRegistry meters) {
        return new EventConsumers(
                subscriptions,
                BrokerAccess.of(rocketMq),
                settings,
                subscription -> new Deliveries(subscription, settings.maxRetries(), json, traces, meters),
                sender::requireTopic);
    }

    @Bean
    @ConditionalOnBean(Subscription.class)
    DeadLetters deadLetters(List<Subscription> subscriptions, RocketMQProperties rocketMq, EventSender sender) {
        return new DeadLetters(subscriptions, BrokerAccess.of(rocketMq), sender);
    }
}
