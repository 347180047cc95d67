package io.tandian.feed.fanout;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.tandian.common.blog.Position;
import java.time.Clock;
import java.time.Duration;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;

/** Measures from a post's publication to its arrival in a sent box, or in one chunk's inboxes. */
@Component
public class DeliveryDelay {

    private final Timer timer;
    private final Clock clock;

    public DeliveryDelay(MeterRegistry meters, Clock clock) {
        this.timer = Timer.builder("tandian.feed.delivery")
                .serviceLevelObjectives(LongStream.of(25, 100, 250, 500, 1_000, 2_000, 5_000, 15_000, 60_000, 300_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(meters);
        this.clock = clock;
    }

    void arrived(Position post) {
        // Two machines' clocks may differ by more than a delivery takes.
        timer.record(Duration.ofMillis(Math.max(0, clock.millis() - post.time())));
    }
}
