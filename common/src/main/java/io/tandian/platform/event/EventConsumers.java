package io.tandian.platform.event;

import io.tandian.platform.failure.FailureLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.rocketmq.client.consumer.DefaultMQPushConsumer;
import org.apache.rocketmq.client.exception.MQClientException;
import org.apache.rocketmq.common.consumer.ConsumeFromWhere;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import reactor.core.Disposable;
import reactor.core.scheduler.Schedulers;

/**
 * Runs a RocketMQ consumer for each {@link Subscription}. One whose topic cannot be found does not keep the service
 * from starting: it is reported, and tried again until it can be.
 */
final class EventConsumers implements SmartLifecycle {

    private static final FailureLog failures = FailureLog.forRetries(EventConsumers.class);

    /** By default a consumer takes 30 s to notice a broker that came back, or its own new retry topic. */
    private static final int POLL_MILLIS = 2_000;

    private static final int DRAIN_MILLIS = 5_000;

    private final List<Subscription> subscriptions;
    private final BrokerAccess broker;
    private final EventSettings settings;
    private final Function<Subscription, Deliveries> deliveries;
    private final Consumer<String> requireTopic;
    private final List<Subscription> waiting = new ArrayList<>();
    private final List<DefaultMQPushConsumer> running = new ArrayList<>();
    private volatile @Nullable Disposable retries;

    EventConsumers(
            List<Subscription> subscriptions,
            BrokerAccess broker,
            EventSettings settings,
            Function<Subscription, Deliveries> deliveries,
            Consumer<String> requireTopic) {
        this.subscriptions = subscriptions;
        this.broker = broker;
        this.settings = settings;
        this.deliveries = deliveries;
        this.requireTopic = requireTopic;
    }

    @Override
    public synchronized void start() {
        waiting.addAll(subscriptions);
        startWaiting();
        retries = Schedulers.boundedElastic()
                .schedulePeriodically(this::startWaiting, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public synchronized void stop() {
        Optional.ofNullable(retries).ifPresent(Disposable::dispose);
        retries = null;
        waiting.clear();
        running.forEach(DefaultMQPushConsumer::shutdown);
        running.clear();
    }

    @Override
    public boolean isRunning() {
        return retries != null;
    }

    private synchronized void startWaiting() {
        waiting.removeIf(this::tryToStart);
    }

    private boolean tryToStart(Subscription subscription) {
        try {
            requireTopic.accept(subscription.topic());
            running.add(start(subscription));
            return true;
        } catch (RuntimeException e) {
            failures.warn(
                    e,
                    "{} gets no events until the topic {} exists at TANDIAN_ROCKETMQ_ADDRESS ({})",
                    subscription.group(),
                    subscription.topic(),
                    broker.nameServer());
            return false;
        }
    }

    private DefaultMQPushConsumer start(Subscription subscription) {
        DefaultMQPushConsumer consumer = new DefaultMQPushConsumer(subscription.group(), broker.signer());
        consumer.setNamesrvAddr(broker.nameServer());
        // A new group would otherwise skip what was sent before its first start.
        consumer.setConsumeFromWhere(ConsumeFromWhere.CONSUME_FROM_FIRST_OFFSET);
        consumer.setAllocateMessageQueueStrategy(new DistinctConsumersAllocation());
        consumer.setConsumeThreadMin(subscription.threads());
        consumer.setConsumeThreadMax(subscription.threads());
        consumer.setMaxReconsumeTimes(settings.maxRetries());
        consumer.setHeartbeatBrokerInterval(POLL_MILLIS);
        consumer.setPollNameServerInterval(POLL_MILLIS);
        consumer.setAwaitTerminationMillisWhenShutdown(DRAIN_MILLIS);
        consumer.registerMessageListener(deliveries.apply(subscription));
        try {
            consumer.subscribe(subscription.topic(), subscription.tagExpression());
            consumer.start();
        } catch (MQClientException e) {
            consumer.shutdown();
            throw new BrokerException("Could not subscribe to " + subscription.topic(), e);
        }
        return consumer;
    }
}
