package io.tandian.platform.redis;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Closes a connection on which nothing has come back for a while after a command was sent, so that Lettuce opens a new
 * one. TCP alone takes a quarter of an hour to notice a peer that has vanished, and never notices a stuck proxy.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Lettuce learns of each outcome from the channel's own events.
final class SilenceTimeout extends ChannelDuplexHandler {

    /** Longer than a command's timeout. No command of ours blocks. */
    private static final Duration LIMIT = Duration.ofSeconds(3);

    private boolean unanswered;
    private long unansweredSince;
    private boolean checkScheduled;

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        if (!unanswered) {
            unanswered = true;
            unansweredSince = System.nanoTime();
        }
        if (!checkScheduled) {
            check(context);
        }
        context.write(message, promise);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        unanswered = false;
        context.fireChannelRead(message);
    }

    private void check(ChannelHandlerContext context) {
        long left = LIMIT.toNanos() - (System.nanoTime() - unansweredSince);
        checkScheduled = unanswered && left > 0;
        if (checkScheduled) {
            context.executor().schedule(() -> check(context), left, TimeUnit.NANOSECONDS);
        } else if (unanswered) {
            context.close();
        }
    }
}
