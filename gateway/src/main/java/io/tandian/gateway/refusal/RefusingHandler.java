package io.tandian.gateway.refusal;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Answers the {@link EarlyRefusals} of one connection, for a small part of what a pass through WebFlux costs. Answers
 * must leave in the order of their requests, so it does so only while no earlier request is open.
 */
@SuppressWarnings(
        "FutureReturnValueIgnored") // A write that fails closes the connection, and nothing else is to be done.
final class RefusingHandler extends ChannelDuplexHandler {

    /** A client that ignores Retry-After can then ask only a few times a second on each connection. */
    private static final Duration PAUSE = Duration.ofMillis(150);

    private final EarlyRefusals refusals;
    private int openRequests;
    private boolean discarding;
    private @Nullable FullHttpResponse paused;

    RefusingHandler(EarlyRefusals refusals) {
        this.refusals = refusals;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest request) {
            sendPaused(context);
            discarding = openRequests == 0 && refuse(context, request);
            openRequests += discarding ? 0 : 1;
        }
        if (discarding) {
            ReferenceCountUtil.release(message);
        } else {
            context.fireChannelRead(message);
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        boolean interim = message instanceof HttpResponse response
                && response.status().codeClass() == HttpStatusClass.INFORMATIONAL;
        if (message instanceof LastHttpContent && !interim) {
            openRequests--;
        }
        context.write(message, promise);
    }

    private boolean refuse(ChannelHandlerContext context, HttpRequest request) {
        if (request.decoderResult().isFailure()) {
            FullHttpResponse answer = refusals.answerToUnreadable(request);
            HttpUtil.setKeepAlive(answer, false);
            context.writeAndFlush(answer).addListener(ChannelFutureListener.CLOSE);
            return true;
        }
        if (!refusals.canShed(request)) {
            return false;
        }
        paused = refusals.answerToShed(request);
        context.executor().schedule(() -> sendPaused(context), PAUSE.toMillis(), TimeUnit.MILLISECONDS);
        return true;
    }

    private void sendPaused(ChannelHandlerContext context) {
        if (paused != null) {
            // The next request is read only once this answer has left, so a client that never reads fills no buffer
            // here.
            context.writeAndFlush(paused).addListener(written -> context.read());
            paused = null;
        }
    }
}
