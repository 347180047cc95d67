package io.tandian.gateway.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.channel.embedded.EmbeddedChannel;
import io.tandian.common.api.ApiException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;

class EventStreamTest {

    private final EmbeddedChannel channel = new EmbeddedChannel();
    private final EventStream stream = new EventStream(1, "key", channel);

    @Test
    void onlyANumberThatDiffersIsSent() {
        List<String> sent = new ArrayList<>();
        stream.messages().subscribe(bytes -> sent.add(new String(bytes, UTF_8)));

        IntStream.of(0, 0, 2).forEach(stream::show);

        assertThat(sent).containsExactly("event: unread\ndata: 0\n\n", "event: unread\ndata: 2\n\n");
    }

    @Test
    void aClientThatStopsReadingIsDropped() {
        stream.messages().subscribe(new BaseSubscriber<byte[]>() {
            @Override
            protected void hookOnSubscribe(Subscription askingForNothing) {}
        });

        IntStream.range(0, 16).forEach(stream::show);
        assertThat(channel.isOpen()).isTrue();
        stream.beat();
        assertThat(channel.isOpen()).isFalse();
    }

    @Test
    void aGatewayThatIsFullOrStoppingRefusesAStream() {
        OpenStreams open = new OpenStreams(1);
        open.add(stream);
        assertThatThrownBy(() -> open.add(new EventStream(2, "other", channel))).isInstanceOf(ApiException.class);

        assertThat(open.close()).containsExactly(stream);
        open.remove(stream);
        assertThatThrownBy(() -> open.add(stream)).isInstanceOf(ApiException.class);
    }
}
