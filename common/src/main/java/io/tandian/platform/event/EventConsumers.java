package io.tandian.platform.event;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.apache.rocketmq.client.consumer.DefaultMQPushConsumer;
import org.apache.rocketmq.client.exception.MQClientException;
import org.apache.rocketmq.common.consumer.ConsumeFromWhere;
import org.springframework.context.SmartLifecycle;

/** Runs a RocketMQ consumer for each {@link Subscription}. */
final class EventConsumers implements SmartLifecycle {

    /** By default a consumer takes 30 s to notice a broker that came back, or its own new retry topic. */
    private static final int NOTICE_MILLIS = 2_000;

    private static final int DRAIN_MILLIS = 5_000;

    private final List<Subscription> subscriptions;
    private final BrokerAccess broker;
    private final EventSettings settings;
    private final Function<Subscription, Deliveries> deliveries;
    private final List<DefaultMQPushConsumer> running = new CopyOnWriteArrayList<>();

    EventConsumers(
            List<Subscription> subscriptions,
            BrokerAccess broker,
            EventSettings settings,
            Function<Subscription, Deliveries> deliveries) {
        this.subscriptions = subscriptions;
        this.broker = broker;
        this.settings = settings;
        this.deliveries = deliveries;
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
        DefaultMQPushConsumer consumer = new DefaultMQPushConsumer(subscription.group(), broker.signer());
        consumer.setNamesrvAddr(broker.nameServer());
        // A new group would otherwise skip what was sent before its first start.
        consumer.setConsumeFromWhere(ConsumeFromWhere.CONSUME_FROM_FIRST_OFFSET);
        consumer.setConsumeThreadMin(subscription.threads());
        consumer.setConsumeThreadMax(subscription.threads());
        consumer.setMaxReconsumeTimes(settings.maxRetries());
        consumer.setHeartbeatBrokerInterval(NOTICE_MILLIS);
        consumer.setPollNameServerInterval(NOTICE_MILLIS);
        consumer.setAwaitTerminationMillisWhenShutdown(DRAIN_MILLIS);
        consumer.registerMessageListener(deliveries.apply(subscription));
        try {
            consumer.subscribe(subscription.topic(), subscription.tagExpression());
            consumer.start();
        } catch (MQClientException e) {
            throw new BrokerException("Could not subscribe to " + subscription.topic(), e);
        }
        return consumer;
    }
}
