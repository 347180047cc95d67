package io.tandian.platform.event;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.trace.Traces;
import java.util.List;
import org.apache.rocketmq.client.consumer.listener.ConsumeConcurrentlyContext;
import org.apache.rocketmq.client.consumer.listener.ConsumeConcurrentlyStatus;
import org.apache.rocketmq.client.consumer.listener.MessageListenerConcurrently;
import org.apache.rocketmq.common.message.MessageExt;
import tools.jackson.databind.json.JsonMapper;

/** Hands one subscription's messages to its handlers, each in the trace of the request that caused it. */
final class Deliveries implements MessageListenerConcurrently {

    private static final FailureLog failures = new FailureLog(Deliveries.class);

    private final Subscription subscription;
    private final int maxRetries;
    private final JsonMapper json;
    private final Traces traces;
    private final Counter failed;
    private final Counter dead;

    Deliveries(Subscription subscription, int maxRetries, JsonMapper json, Traces traces, MeterRegistry meters) {
        this.subscription = subscription;
        this.maxRetries = maxRetries;
        this.json = json;
        this.traces = traces;
        this.failed = meters.counter("tandian.events.failed", "group", subscription.group());
        this.dead = meters.counter("tandian.events.dead", "group", subscription.group());
    }

    @Override
    public ConsumeConcurrentlyStatus consumeMessage(List<MessageExt> batchOfOne, ConsumeConcurrentlyContext context) {
        MessageExt message = batchOfOne.get(0);
        return traces.continuing(
                message.getUserProperty(Traces.HEADER),
                "consume " + message.getTags(),
                () -> deliver(message, context));
    }

    private ConsumeConcurrentlyStatus deliver(MessageExt message, ConsumeConcurrentlyContext context) {
        try {
            subscription.handlerOf(message.getTags()).handle(message.getBody(), json);
            return ConsumeConcurrentlyStatus.CONSUME_SUCCESS;
        } catch (RuntimeException e) {
            int attempt = message.getReconsumeTimes() + 1;
            failures.warn(e, "{} {} failed on attempt {}", message.getTags(), message.getMsgId(), attempt);
            failed.increment();
            if (attempt > maxRetries) {
                failures.error(e, "{} {} goes to the dead letters", message.getTags(), message.getMsgId());
                dead.increment();
            }
            // The broker's delay levels are 1 s, 5 s, 10 s, 30 s, 1 min and so on. Left alone, it starts at the third.
            context.setDelayLevelWhenNextConsume(attempt);
            return ConsumeConcurrentlyStatus.RECONSUME_LATER;
        }
    }
}
