package io.tandian.deploy.rocketmq;

import java.util.Arrays;
import org.apache.rocketmq.broker.BrokerStartup;
import org.apache.rocketmq.common.TopicConfig;

/** Starts a broker whose topics exist from its first moment: a consumer of a missing topic can lose messages. */
public final class Broker {
    private static final int QUEUES_PER_TOPIC = 4;

    private Broker() {}

    /** Takes the broker's properties file, then the topics. */
    public static void main(String[] args) {
        var broker = BrokerStartup.createBrokerController(new String[] {"-c", args[0]});
        Arrays.stream(args, 1, args.length)
                .map(topic -> new TopicConfig(topic, QUEUES_PER_TOPIC, QUEUES_PER_TOPIC))
                .forEach(broker.getTopicConfigManager()::updateTopicConfig);
        BrokerStartup.start(broker);
    }
}
