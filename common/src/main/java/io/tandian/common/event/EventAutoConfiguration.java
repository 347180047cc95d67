package io.tandian.common.event;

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

    @Bean
    EventSender eventSender(RocketMQTemplate rocketMq, JsonMapper json) {
        return new EventSender(rocketMq.getProducer(), json);
    }

    @Bean
    @ConditionalOnBean(Subscription.class)
    EventConsumers eventConsumers(
            List<Subscription> subscriptions, RocketMQProperties rocketMq, EventSettings settings, JsonMapper json) {
        return new EventConsumers(subscriptions, rocketMq.getNameServer(), settings, json);
    }

    @Bean
    @ConditionalOnBean(Subscription.class)
    DeadLetters deadLetters(List<Subscription> subscriptions, RocketMQProperties rocketMq, EventSender sender) {
        return new DeadLetters(subscriptions, rocketMq.getNameServer(), sender);
    }
}
