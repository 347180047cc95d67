package io.tandian.platform.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.micrometer.tracing.Tracer;
import io.micrometer.tracing.propagation.Propagator;
import io.tandian.common.event.EventType;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import io.tandian.platform.trace.Traces;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.rocketmq.client.ClientConfig;
import org.apache.rocketmq.client.impl.MQClientAPIImpl;
import org.apache.rocketmq.remoting.netty.NettyClientConfig;
import org.apache.rocketmq.remoting.protocol.body.ConsumerConnection;
import org.apache.rocketmq.remoting.protocol.heartbeat.ConsumerData;
import org.apache.rocketmq.remoting.protocol.heartbeat.HeartbeatData;
import org.apache.rocketmq.spring.autoconfigure.RocketMQAutoConfiguration;
import org.apache.rocketmq.spring.autoconfigure.RocketMQProperties;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.jackson.autoconfigure.JacksonAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class DeliveryIT {

    private static final Topology WITH_PASSWORDS = new Topology(1, 0, false, true);
    private static final int TIMEOUT_MILLIS = 10_000;

    @AutoClose
    private static final TestStack stack =
            TestStack.start(WITH_PASSWORDS, Map.of(), Part.ROCKETMQ_NAMESRV, Part.ROCKETMQ_BROKER);

    private final String brokerAddress = "127.0.0.1:" + stack.port(Part.ROCKETMQ_BROKER);
    private final ConditionFactory eventually = await().atMost(Duration.ofMinutes(1));
    private final Set<String> handled = ConcurrentHashMap.newKeySet();
    private final AtomicInteger failures = new AtomicInteger();
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private volatile boolean broken = true;

    @Test
    void aMessageThatKeepsFailingBlocksNothingAndCanBeReplayedOnce() {
        EventType<String> note = new EventType<>("tandian-blog-events", "Note", String.class);
        consuming("notes", note).run(context -> {
            EventSender sender = context.getBean(EventSender.class);
            DeadLetters deadLetters = context.getBean(DeadLetters.class);
            assertThat(deadLetters.replay()).containsEntry("notes", 0);

            sender.send(note, "poison");
            IntStream.range(0, 8).forEach(i -> sender.send(note, "fine " + i));
            eventually.until(() -> handled.size() == 8 && failures.get() == 2);
            broken = false;

            assertThat(eventually.until(() -> deadLetters.replay().get("notes"), count -> count > 0))
                    .isOne();
            assertThat(meters.counter("tandian.events.dead", "group", "notes").count())
                    .isOne();
            eventually.until(() -> handled.contains("poison"));
            assertThat(deadLetters.replay()).containsEntry("notes", 0);
        });
    }

    @Test
    void everyQueueIsReadWhileTheBrokerKeepsAStaleConnectionOfTheConsumer() {
        EventType<String> memo = new EventType<>("tandian-blog-events", "Memo", String.class);
        consuming("memos", memo).run(context -> {
            BrokerAccess access = BrokerAccess.of(context.getBean(RocketMQProperties.class));
            var stale = new MQClientAPIImpl(new NettyClientConfig(), null, access.signer(), new ClientConfig());
            stale.start();
            try {
                registerAgain("memos", stale);
                assertThat(stale.getConsumerIdListByGroup(brokerAddress, "memos", TIMEOUT_MILLIS))
                        .hasSize(2);

                EventSender sender = context.getBean(EventSender.class);
                IntStream.range(0, 100).forEach(i -> sender.send(memo, "memo " + i));

                eventually.untilAsserted(() -> assertThat(handled).hasSize(100));
            } finally {
                stale.shutdown();
            }
        });
    }

    /** Sends the heartbeat of the group's one consumer over another connection, which then reads nothing. */
    private void registerAgain(String group, MQClientAPIImpl connection) throws Exception {
        ConsumerConnection registered = eventually
                .ignoreExceptions()
                .until(
                        () -> connection.getConsumerConnectionList(brokerAddress, group, TIMEOUT_MILLIS),
                        found -> found.getConnectionSet().size() == 1);
        ConsumerData consumer = new ConsumerData();
        consumer.setGroupName(group);
        consumer.setConsumeType(registered.getConsumeType());
        consumer.setMessageModel(registered.getMessageModel());
        consumer.setConsumeFromWhere(registered.getConsumeFromWhere());
        consumer.setSubscriptionDataSet(
                Set.copyOf(registered.getSubscriptionTable().values()));
        HeartbeatData heartbeat = new HeartbeatData();
        heartbeat.setClientID(registered.getConnectionSet().iterator().next().getClientId());
        heartbeat.setConsumerDataSet(Set.of(consumer));
        connection.sendHeartbeat(brokerAddress, heartbeat, TIMEOUT_MILLIS);
    }

    private ApplicationContextRunner consuming(String group, EventType<String> type) {
        Map<String, String> variables = stack.environment(Part.FEED_SERVICE);
        return new ApplicationContextRunner()
                .withConfiguration(AutoConfigurations.of(
                        JacksonAutoConfiguration.class, RocketMQAutoConfiguration.class, EventAutoConfiguration.class))
                .withBean(
                        Subscription.class,
                        () -> new Subscription(group, 1, List.of(new Subscription.Handler<>(type, this::handle))))
                .withBean(MeterRegistry.class, () -> meters)
                .withBean(Traces.class, () -> new Traces(Tracer.NOOP, Propagator.NOOP))
                .withPropertyValues(
                        "rocketmq.producer.access-key=" + variables.get("TANDIAN_ROCKETMQ_ACCESS_KEY"),
                        "rocketmq.producer.secret-key=" + variables.get("TANDIAN_ROCKETMQ_SECRET_KEY"),
                        "rocketmq.name-server=127.0.0.1:" + stack.port(Part.ROCKETMQ_NAMESRV),
                        "rocketmq.producer.group=test",
                        "tandian.events.max-retries=1");
    }

    private void handle(String note) {
        if (broken && note.equals("poison")) {
            failures.incrementAndGet();
            throw new IllegalStateException("broken");
        }
        handled.add(note);
    }
}
