package io.tandian.gateway.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.Channel;
import java.util.concurrent.ArrayBlockingQueue;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Sinks;

/** One client's connection. Messages wait in a short queue, and a client that lets it fill is dropped. */
final class EventStream {

    static final int UNKNOWN = -1;

    private static final byte[] HEARTBEAT = ":\n\n".getBytes(UTF_8);
    private static final int MAX_WAITING = 16;

    final long userId;
    final String loginKey;

    private final Channel channel;
    private final Sinks.Many<byte[]> messages =
            Sinks.many().unicast().onBackpressureBuffer(new ArrayBlockingQueue<>(MAX_WAITING));
    private int sent = UNKNOWN;

    EventStream(long userId, String loginKey, Channel channel) {
        this.userId = userId;
        this.loginKey = loginKey;
        this.channel = channel;
    }

    Flux<byte[]> messages() {
        return messages.asFlux();
    }

    /** Only a number that differs from the last one is sent. */
    synchronized void show(int unread) {
        if (unread != sent) {
            sent = unread;
            send(("event: unread\ndata: " + unread + "\n\n").getBytes(UTF_8));
        }
    }

    synchronized void beat() {
        send(HEARTBEAT);
    }

    /** The answer ends in order, unless the client is behind, and would then hold the connection for ever. */
    synchronized void end() {
        if (messages.tryEmitComplete().isFailure() || !channel.isWritable()) {
            drop();
        }
    }

    private void send(byte[] message) {
        Sinks.EmitResult result = messages.tryEmitNext(message);
        if (result == Sinks.EmitResult.FAIL_OVERFLOW || result == Sinks.EmitResult.FAIL_ZERO_SUBSCRIBER) {
            drop();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Closing cancels the answer, and that removes the stream.
    private void drop() {
        channel.close();
    }
}
