package io.tandian.platform.redis;

import io.lettuce.core.RedisReadOnlyException;
import io.lettuce.core.event.command.CommandFailedEvent;
import io.lettuce.core.event.command.CommandListener;
import io.lettuce.core.resource.NettyCustomizer;
import io.netty.channel.Channel;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.handler.flush.FlushConsolidationHandler;
import io.netty.util.concurrent.GlobalEventExecutor;

/** The connections to Redis. It replaces those that are still open but can no longer work. */
final class RedisChannels implements NettyCustomizer, CommandListener {

    private final ChannelGroup open = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);

    @Override
    public void afterChannelInitialized(Channel channel) {
        open.add(channel);
        // With the first of these, commands that are issued together leave in one system call.
        channel.pipeline().addFirst(new FlushConsolidationHandler(256, true), new SilenceTimeout());
    }

    /** After a planned failover behind one address, the demoted master keeps its connections and refuses writes. */
    @Override
    public void commandFailed(CommandFailedEvent event) {
        if (event.getCause() instanceof RedisReadOnlyException) {
            reconnect();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Lettuce opens a new connection for each one that closes.
    void reconnect() {
        open.close();
    }
}
