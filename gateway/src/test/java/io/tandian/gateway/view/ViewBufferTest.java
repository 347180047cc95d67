package io.tandian.gateway.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.tandian.common.visit.Scope;
import io.tandian.common.visit.ViewBatch;
import io.tandian.platform.event.BrokerException;
import io.tandian.platform.event.EventSender;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ViewBufferTest {

    private final List<ViewBatch> attempts = new ArrayList<>();
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private boolean brokerIsDown;

    private final ViewBuffer buffer = new ViewBuffer(
            mock(EventSender.class, send -> {
                attempts.add(send.getArgument(1));
                if (brokerIsDown) {
                    throw new BrokerException("down", null);
                }
                return null;
            }),
            meters);

    @Test
    void anUnconfirmedBatchIsSentAgainUnchangedAndThenTheRest() {
        add(3);
        brokerIsDown = true;
        buffer.flush();
        add(2);

        brokerIsDown = false;
        buffer.flush();

        assertThat(attempts).map(batch -> batch.views().size()).containsExactly(3, 3, 2);
        assertThat(attempts.get(1)).isEqualTo(attempts.get(0));
    }

    @Test
    void whatDoesNotFitIsDroppedAndCounted() {
        add(ViewBuffer.CAPACITY + 7);

        buffer.flush();

        assertThat(attempts.stream().mapToInt(batch -> batch.views().size()).sum())
                .isEqualTo(ViewBuffer.CAPACITY);
        assertThat(meters.counter("tandian.views.dropped").count()).isEqualTo(7);
    }

    private void add(int views) {
        IntStream.range(0, views).forEach(i -> buffer.add(new ViewBatch.View(i, Scope.SITE, "visitor"), ""));
    }
}
