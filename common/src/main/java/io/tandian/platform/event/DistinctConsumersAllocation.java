package io.tandian.platform.event;

import java.util.List;
import org.apache.rocketmq.client.consumer.rebalance.AllocateMessageQueueAveragely;
import org.apache.rocketmq.common.message.MessageQueue;

/**
 * Shares a topic's queues evenly among a group's consumers, counting each consumer once. The broker lists a consumer once
 * for each connection, and after a pause it can keep a closed connection for two minutes. RocketMQ's own strategy gives that
 * connection a share of the queues, which nobody then reads.
 */
final class DistinctConsumersAllocation extends AllocateMessageQueueAveragely {

    @Override
    public List<MessageQueue> allocate(
            String group, String consumerId, List<MessageQueue> queues, List<String> consumerIds) {
        return super.allocate(
                group, consumerId, queues, consumerIds.stream().distinct().toList());
    }
}
