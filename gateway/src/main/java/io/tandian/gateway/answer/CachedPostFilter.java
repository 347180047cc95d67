package io.tandian.gateway.answer;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.tandian.common.api.Result;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.visibility.Reader;
import io.tandian.gateway.identity.Client;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.load.Concurrency;
import io.tandian.platform.reading.PostCache;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.NettyWriteResponseFilter;
import org.springframework.context.annotation.Import;
import org.springframework.core.Ordered;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;
import tools.jackson.databind.json.JsonMapper;

/**
 * Answers {@code GET /blog/{id}} when Redis holds all that it needs and the reader may see the post. Passing the request on costs
 * several times as much. A miss, a refusal, a failure or any delay goes to blog-service, so this holds no rule of its own.
 */
@Component
@ConditionalOnBooleanProperty("tandian.gateway-answers")
@Import(PostCache.class)
class CachedPostFilter implements GlobalFilter, Ordered, AutoCloseable {

    private static final FailureLog failures = new FailureLog(CachedPostFilter.class);
    private static final Pattern ONE_POST = Pattern.compile("/blog/([1-9]\\d{0,15})");
    private static final Duration TIMEOUT = Duration.ofMillis(500);
    private static final int THREADS = 8;

    /** The read path waits for Redis, which an event loop must not. */
    private final Scheduler readers = Schedulers.newBoundedElastic(THREADS, Concurrency.WIDE, "cached-posts");

    private final PostCache posts;
    private final JsonMapper json;
    private final Counter answered;

    CachedPostFilter(PostCache posts, JsonMapper json, MeterRegistry meters) {
        this.posts = posts;
        this.json = json;
        this.answered = Counter.builder("tandian.gateway.answers")
                .description("Reads that reached no service")
                .register(meters);
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        ServerHttpRequest request = exchange.getRequest();
        Matcher path = ONE_POST.matcher(request.getPath().value());
        if (!request.getMethod().equals(HttpMethod.GET) || !path.matches()) {
            return chain.filter(exchange);
        }
        PostQuery query = PostQuery.of(Reader.of(Client.of(exchange).user()), List.of(Long.valueOf(path.group(1))));
        return Mono.fromCallable(() -> answerTo(query))
                .subscribeOn(readers)
                .timeout(TIMEOUT)
                .doOnError(e -> failures.warn(e, "A post is left to blog-service"))
                .onErrorReturn(Optional.empty())
                .flatMap(answer ->
                        answer.map(body -> send(exchange.getResponse(), body)).orElseGet(() -> chain.filter(exchange)));
    }

    /** After the limits, the queue and the counting of views, which so apply alike whoever answers. */
    @Override
    public int getOrder() {
        return NettyWriteResponseFilter.WRITE_RESPONSE_FILTER_ORDER + 2;
    }

    @Override
    public void close() {
        readers.dispose();
    }

    private Optional<byte[]> answerTo(PostQuery query) {
        return posts.read(query)
                .flatMap(views -> views.visible().stream().findFirst())
                .map(post -> json.writeValueAsBytes(Result.ok(post)));
    }

    private Mono<Void> send(ServerHttpResponse response, byte[] body) {
        answered.increment();
        response.setStatusCode(HttpStatus.OK);
        response.getHeaders().setContentType(MediaType.APPLICATION_JSON);
        return response.writeWith(Mono.just(response.bufferFactory().wrap(body)));
    }
}
