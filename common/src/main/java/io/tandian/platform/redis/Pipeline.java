package io.tandian.platform.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.cluster.api.async.RedisClusterAsyncCommands;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.springframework.data.redis.RedisSystemException;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/**
 * Sends commands on the shared connection without waiting for their replies, so that they share a round trip. Spring's
 * own pipelines take a connection each.
 */
final class Pipeline {

    private final LettuceConnectionFactory connections;

    Pipeline(LettuceConnectionFactory connections) {
        this.connections = connections;
    }

    <T> T send(Function<RedisClusterAsyncCommands<byte[], byte[]>, T> sending) {
        // The native connection is shared, and outlives this wrapper.
        try (RedisConnection connection = connections.getConnection()) {
            @SuppressWarnings("unchecked")
            var commands = (RedisClusterAsyncCommands<byte[], byte[]>) connection.getNativeConnection();
            return sending.apply(commands);
        }
    }

    boolean isCluster() {
        return connections.isClusterAware();
    }

    /** Lettuce times every command out, so the wait is bounded. */
    static <T> T await(CompletionStage<T> reply) {
        try {
            return reply.toCompletableFuture().join();
        } catch (CompletionException | CancellationException e) {
            throw new RedisSystemException("A Redis command did not complete", e);
        }
    }

    /** Bytes stay as they are, and anything else is sent as its text. */
    static byte[][] encode(List<?> values) {
        byte[][] encoded = new byte[values.size()][];
        Arrays.setAll(
                encoded,
                i -> values.get(i) instanceof byte[] bytes
                        ? bytes
                        : values.get(i).toString().getBytes(UTF_8));
        return encoded;
    }
}
