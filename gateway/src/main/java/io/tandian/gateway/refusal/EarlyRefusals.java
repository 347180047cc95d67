package io.tandian.gateway.refusal;

import io.micrometer.core.instrument.Counter;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.handler.codec.http.TooLongHttpLineException;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Result;
import io.tandian.gateway.limit.RouteQueues;
import io.tandian.platform.load.Refusals;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import org.springframework.boot.reactor.netty.autoconfigure.NettyServerProperties;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;
import tools.jackson.databind.json.JsonMapper;

/** Decides which requests are refused from their head alone, and gives every connection a handler that does it. */
@Component
class EarlyRefusals implements NettyServerCustomizer {

    private final Counter shed = Refusals.counter("gateway");
    private final ApiException overloaded = new ApiException(ErrorCode.UNAVAILABLE);
    private final ApiException addressTooLong;
    private final ApiException headersTooLarge;
    /** There are four errors, in two languages. */
    private final Map<Result<Void>, byte[]> bodies = new ConcurrentHashMap<>();

    private final RouteQueues queues;
    private final JsonMapper json;

    EarlyRefusals(RouteQueues queues, JsonMapper json, ServerProperties server, NettyServerProperties netty) {
        this.queues = queues;
        this.json = json;
        this.addressTooLong = new ApiException(
                ErrorCode.ADDRESS_TOO_LONG, netty.getMaxInitialLineLength().toBytes());
        this.headersTooLarge = new ApiException(
                ErrorCode.HEADERS_TOO_LARGE,
                server.getMaxHttpRequestHeaderSize().toBytes());
    }

    @Override
    public HttpServer apply(HttpServer server) {
        return server.doOnChannelInit((observer, channel, peer) ->
                channel.pipeline().addAfter(NettyPipeline.HttpCodec, null, new RefusingHandler(this)));
    }

    /** The answer to a request that Netty could not read. Reactor Netty's own would have no body. */
    FullHttpResponse answerToUnreadable(HttpRequest request) {
        Throwable cause = request.decoderResult().cause();
        if (cause instanceof TooLongHttpLineException) {
            return answer(request, addressTooLong);
        }
        return answer(
                request,
                cause instanceof TooLongHttpHeaderException
                        ? headersTooLarge
                        : new ApiException(ErrorCode.REQUEST_MALFORMED));
    }

    /** A request with a body to drain, or with an origin that needs CORS headers, is left to its queue. */
    boolean canShed(HttpRequest request) {
        return queues.isCrowded(request.method().name(), request.uri())
                && HttpUtil.isKeepAlive(request)
                && HttpUtil.getContentLength(request, 0L) == 0
                && !request.headers().contains(HttpHeaderNames.TRANSFER_ENCODING)
                && !request.headers().contains(HttpHeaderNames.ORIGIN);
    }

    FullHttpResponse answerToShed(HttpRequest request) {
        shed.increment();
        return answer(request, overloaded);
    }

    private FullHttpResponse answer(HttpRequest request, ApiException error) {
        byte[] body = bodies.computeIfAbsent(
                error.toResult(request.headers().get(HttpHeaderNames.ACCEPT_LANGUAGE)), json::writeValueAsBytes);
        FullHttpResponse response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(error.code().status()), Unpooled.wrappedBuffer(body));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                .setInt(HttpHeaderNames.CONTENT_LENGTH, body.length);
        error.headers().forEach(response.headers()::set);
        return response;
    }
}
