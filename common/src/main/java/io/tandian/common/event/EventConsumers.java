package io.tandian.common.event;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.rocketmq.client.consumer.DefaultMQPushConsumer;
import org.apache.rocketmq.client.consumer.listener.ConsumeConcurrentlyContext;
import org.apache.rocketmq.client.consumer.listener.ConsumeConcurrentlyStatus;
import org.apache.rocketmq.client.consumer.listener.MessageListenerConcurrently;
import org.apache.rocketmq.client.exception.MQClientException;
import org.apache.rocketmq.common.consumer.ConsumeFromWhere;
import org.apache.rocketmq.common.message.MessageExt;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import tools.jackson.databind.json.JsonMapper;

/** Runs a RocketMQ consumer for each {@link Subscription}. */
final class EventConsumers implements SmartLifecycle {

    private static final Logger log = LoggerFactory.getLogger(EventConsumers.class);

    /** By default a consumer takes 30 s to notice a broker that came back, or its own new retry topic. */
    private static final int NOTICE_MILLIS = 2_000;

    private static final int DRAIN_MILLIS = 5_000;

    private final List<Subscription> subscriptions;
    private final String nameServer;
    private final EventSettings settings;
    private final JsonMapper json;
    private final List<DefaultMQPushConsumer> running = new CopyOnWriteArrayList<>();

    EventConsumers(List<Subscription> subscriptions, String nameServer, EventSettings settings, JsonMapper json) {
        this.subscriptions = subscriptions;
        this.nameServer = nameServer;
        this.settings = settings;
        this.json = json;
    }

    @Override
    public void start() {
        subscriptions.forEach(subscription -> running.add(start(subscription)));
    }

    @Override
    public void stop() {
        running.forEach(DefaultMQPushConsumer::shutdown);
        running.clear();
    }

    @Override
    public boolean isRunning() {
        return !running.isEmpty();
    }

    private DefaultMQPushConsumer start(Subscription subscription) {
        DefaultMQPushConsumer consumer = new DefaultMQPushConsumer(subscription.group());
        consumer.setNamesrvAddr(nameServer);
        // A new group would otherwise skip what was sent before its first start.
        consumer.setConsumeFromWhere(ConsumeFromWhere.CONSUME_FROM_FIRST_OFFSET);
        consumer.setConsumeThreadMin(subscription.threads());
        consumer.setConsumeThreadMax(subscription.threads());
        consumer.setMaxReconsumeTimes(settings.maxRetries());
        consumer.setHeartbeatBrokerInterval(NOTICE_MILLIS);
        consumer.setPollNameServerInterval(NOTICE_MILLIS);
        consumer.setAwaitTerminationMillisWhenShutdown(DRAIN_MILLIS);
        consumer.registerMessageListener((MessageListenerConcurrently)
                (batchOfOne, context) -> consume(subscription, batchOfOne.get(0), context));
        try {
            consumer.subscribe(subscription.topic(), subscription.tagExpression());
            consumer.start();
        } catch (MQClientException e) {
            throw new BrokerException("Could not subscribe to " + subscription.topic(), e);
        }
        return consumer;
    }

    private ConsumeConcurrentlyStatus consume(
            Subscription subscription, MessageExt message, ConsumeConcurrentlyContext context) {
        try {
            subscription.handlerOf(message.getTags()).handle(message.getBody(), json);
            return ConsumeConcurrentlyStatus.CONSUME_SUCCESS;
        } catch (RuntimeException e) {
            int attempt = message.getReconsumeTimes() + 1;
            log.warn("{} {} failed on attempt {}: {}", message.getTags(), message.getMsgId(), attempt, e.toString());
            // The broker's delay levels are 1 s, 5 s, 10 s, 30 s, 1 min and so on. Left alone, it starts at the third.
            context.setDelayLevelWhenNextConsume(attempt);
            return ConsumeConcurrentlyStatus.RECONSUME_LATER;
        }
    }
}
