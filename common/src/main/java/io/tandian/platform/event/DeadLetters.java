package io.tandian.platform.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import org.apache.rocketmq.client.consumer.DefaultLitePullConsumer;
import org.apache.rocketmq.client.exception.MQClientException;
import org.apache.rocketmq.common.MixAll;
import org.apache.rocketmq.common.consumer.ConsumeFromWhere;
import org.apache.rocketmq.common.message.MessageConst;
import org.apache.rocketmq.common.message.MessageExt;
import org.apache.rocketmq.common.message.MessageQueue;
import org.apache.rocketmq.remoting.protocol.ResponseCode;
import org.springframework.boot.actuate.endpoint.annotation.Endpoint;
import org.springframework.boot.actuate.endpoint.annotation.WriteOperation;

/** {@code POST /actuator/deadletters} sends this service's dead letters to their topics again. */
@Endpoint(id = "deadletters")
public final class DeadLetters {

    private static final long POLL_MILLIS = 10_000;

    private final List<Subscription> subscriptions;
    private final BrokerAccess broker;
    private final EventSender sender;

    DeadLetters(List<Subscription> subscriptions, BrokerAccess broker, EventSender sender) {
        this.subscriptions = subscriptions;
        this.broker = broker;
        this.sender = sender;
    }

    /** Returns how many messages were replayed, by consumer group. */
    @WriteOperation
    public synchronized Map<String, Integer> replay() {
        return subscriptions.stream().map(Subscription::group).collect(toMap(identity(), this::replay));
    }

    private int replay(String group) {
        DefaultLitePullConsumer reader = new DefaultLitePullConsumer(group + "-replay", broker.signer());
        reader.setNamesrvAddr(broker.nameServer());
        reader.setConsumeFromWhere(ConsumeFromWhere.CONSUME_FROM_FIRST_OFFSET);
        reader.setAutoCommit(false);
        try {
            reader.start();
            int replayed = 0;
            for (MessageQueue queue : reader.fetchMessageQueues(MixAll.getDLQTopic(group))) {
                replayed += replay(reader, queue);
            }
            return replayed;
        } catch (MQClientException e) {
            // The topic is made with its first dead letter.
            if (e.getCause() instanceof MQClientException cause
                    && cause.getResponseCode() == ResponseCode.TOPIC_NOT_EXIST) {
                return 0;
            }
            throw new BrokerException("Could not read the dead letters of " + group, e);
        } finally {
            reader.shutdown();
        }
    }

    /** Stops at the queue's present end, so that a message that dies again is not replayed for ever. */
    private int replay(DefaultLitePullConsumer reader, MessageQueue queue) throws MQClientException {
        long end = reader.offsetForTimestamp(queue, Long.MAX_VALUE);
        long next = Math.max(reader.committed(queue), reader.offsetForTimestamp(queue, 0L));
        reader.assign(List.of(queue));
        int replayed = 0;
        while (next < end) {
            List<MessageExt> messages = reader.poll(POLL_MILLIS);
            if (messages.isEmpty()) {
                throw new BrokerException("Timed out reading " + queue.getTopic(), null);
            }
            for (MessageExt message : messages) {
                String topic = message.getProperty(MessageConst.PROPERTY_RETRY_TOPIC);
                sender.send(topic, message.getTags(), new String(message.getBody(), UTF_8));
                next = message.getQueueOffset() + 1;
                replayed++;
            }
            reader.commit(Map.of(queue, next), true);
        }
        return replayed;
    }
}
