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
import org.apache.rocketmq.spring.autoconfigure.RocketMQAutoConfiguration;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.jackson.autoconfigure.JacksonAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class DeadLettersIT {

    private static final EventType<String> NOTE = new EventType<>("tandian-blog-events", "Note", String.class);

    private final Set<String> handled = ConcurrentHashMap.newKeySet();
    private final AtomicInteger failures = new AtomicInteger();
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private volatile boolean broken = true;

    @Test
    void aMessageThatKeepsFailingBlocksNothingAndCanBeReplayedOnce() {
        Topology withPasswords = new Topology(1, 0, false, true);
        try (TestStack stack = TestStack.start(withPasswords, Map.of(), Part.ROCKETMQ_NAMESRV, Part.ROCKETMQ_BROKER)) {
            Map<String, String> variables = stack.environment(Part.FEED_SERVICE);
            new ApplicationContextRunner()
                    .withConfiguration(AutoConfigurations.of(
                            JacksonAutoConfiguration.class,
                            RocketMQAutoConfiguration.class,
                            EventAutoConfiguration.class))
                    .withBean(
                            Subscription.class,
                            () -> new Subscription("notes", 1, List.of(new Subscription.Handler<>(NOTE, this::handle))))
                    .withBean(MeterRegistry.class, () -> meters)
                    .withBean(Traces.class, () -> new Traces(Tracer.NOOP, Propagator.NOOP))
                    .withPropertyValues(
                            "rocketmq.producer.access-key=" + variables.get("TANDIAN_ROCKETMQ_ACCESS_KEY"),
                            "rocketmq.producer.secret-key=" + variables.get("TANDIAN_ROCKETMQ_SECRET_KEY"),
                            "rocketmq.name-server=127.0.0.1:" + stack.port(Part.ROCKETMQ_NAMESRV),
                            "rocketmq.producer.group=test",
                            "tandian.events.max-retries=1")
                    .run(context -> check(context.getBean(EventSender.class), context.getBean(DeadLetters.class)));
        }
    }

    private void check(EventSender sender, DeadLetters deadLetters) {
        ConditionFactory eventually = await().atMost(Duration.ofMinutes(1));
        assertThat(deadLetters.replay()).containsEntry("notes", 0);

        sender.send(NOTE, "poison");
        IntStream.range(0, 8).forEach(i -> sender.send(NOTE, "fine " + i));
        eventually.until(() -> handled.size() == 8 && failures.get() == 2);
        broken = false;

        assertThat(eventually.until(() -> deadLetters.replay().get("notes"), count -> count > 0))
                .isOne();
        assertThat(meters.counter("tandian.events.dead", "group", "notes").count())
                .isOne();
        eventually.until(() -> handled.contains("poison"));
        assertThat(deadLetters.replay()).containsEntry("notes", 0);
    }

    private void handle(String note) {
        if (broken && note.equals("poison")) {
            failures.incrementAndGet();
            throw new IllegalStateException("broken");
        }
        handled.add(note);
    }
}
