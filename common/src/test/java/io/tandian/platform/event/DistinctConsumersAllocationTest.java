package io.tandian.platform.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.rocketmq.common.message.MessageQueue;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistinctConsumersAllocationTest {

    private final DistinctConsumersAllocation allocation = new DistinctConsumersAllocation();
    private final List<MessageQueue> queues = IntStream.range(0, 4)
            .mapToObj(id -> new MessageQueue("topic", "broker", id))
            .toList();

    @ParameterizedTest
    @ValueSource(strings = {"a", "a a", "a b", "a a b", "a b b", "a a b b c"})
    void eachQueueHasOneReaderHoweverOftenAConsumerIsListed(String listed) {
        List<String> consumers = List.of(listed.split(" "));

        assertThat(consumers.stream()
                        .distinct()
                        .flatMap(consumer -> allocation.allocate("group", consumer, queues, consumers).stream()))
                .containsExactlyInAnyOrderElementsOf(queues);
    }
}
