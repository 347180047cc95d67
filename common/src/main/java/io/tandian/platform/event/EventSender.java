package io.tandian.platform.event;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tandian.common.event.EventType;
import io.tandian.platform.trace.Traces;
import org.apache.rocketmq.client.exception.MQBrokerException;
import org.apache.rocketmq.client.exception.MQClientException;
import org.apache.rocketmq.client.producer.DefaultMQProducer;
import org.apache.rocketmq.client.producer.SendStatus;
import org.apache.rocketmq.common.message.Message;
import org.apache.rocketmq.remoting.exception.RemotingException;
import tools.jackson.databind.json.JsonMapper;

/** Sends an event and waits until the broker has stored it. Events that go with a commit use the outbox instead. */
public class EventSender {

    private final DefaultMQProducer producer;
    private final JsonMapper json;
    private final Traces traces;

    EventSender(DefaultMQProducer producer, JsonMapper json, Traces traces) {
        this.producer = producer;
        this.json = json;
        this.traces = traces;
    }

    public <E> void send(EventType<E> type, E event) {
        send(type.topic(), type.tag(), json.writeValueAsString(event));
    }

    public void send(String topic, String tag, String body) {
        Message message = new Message(topic, tag, body.getBytes(UTF_8));
        traces.current().ifPresent(trace -> message.putUserProperty(Traces.HEADER, trace));
        SendStatus status;
        try {
            status = producer.send(message).getSendStatus();
        } catch (MQClientException | RemotingException | MQBrokerException e) {
            throw new BrokerException("Could not send to " + topic, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BrokerException("Interrupted while sending to " + topic, e);
        }
        if (status != SendStatus.SEND_OK) {
            throw new BrokerException("The broker did not confirm a message to " + topic + ": " + status, null);
        }
    }

    /** Fails unless the name server answers and knows the topic. */
    void requireTopic(String topic) {
        try {
            producer.fetchPublishMessageQueues(topic);
        } catch (MQClientException e) {
            throw new BrokerException("Could not find " + topic, e);
        }
    }
}
