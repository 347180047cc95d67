package io.tandian.gateway.syntax;

import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpRequest;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import org.springframework.stereotype.Component;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

/**
 * Percent-encodes what a client left bare, such as {@code |}, a lone {@code %} or Chinese text. WebFlux would refuse
 * such a request with an empty 400, before any handler could explain it.
 */
@Component
@ChannelHandler.Sharable
class AddressEncoder extends ChannelInboundHandlerAdapter implements NettyServerCustomizer {

    private static final Pattern BARE = Pattern.compile("[^\\w.~:/?@!$&'()*+,;=%-]|%(?!\\p{XDigit}{2})");

    @Override
    public HttpServer apply(HttpServer server) {
        return server.doOnChannelInit(
                (observer, channel, peer) -> channel.pipeline().addAfter(NettyPipeline.HttpCodec, null, this));
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest request) {
            request.setUri(encode(request.uri()));
        }
        context.fireChannelRead(message);
    }

    /** Netty gives each byte of the address as one character. */
    private static String encode(String address) {
        return BARE.matcher(address)
                .replaceAll(bare ->
                        "%" + HexFormat.of().toHexDigits((byte) bare.group().charAt(0)));
    }
}
