package io.tandian.e2e.bench;

import io.lettuce.core.LettuceFutures;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisFuture;
import io.lettuce.core.RedisURI;
import io.lettuce.core.ScanArgs;
import io.lettuce.core.ScanIterator;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.async.RedisAsyncCommands;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** One connection, for one thread. */
final class Redis implements AutoCloseable {

    private static final int BATCH = 2_000;

    private final RedisClient client = RedisClient.create();
    private final StatefulRedisConnection<String, String> connection;

    Redis(String address, String password) {
        RedisURI.Builder uri = RedisURI.builder(RedisURI.create("redis://" + address));
        try {
            connection = client.connect((password.isEmpty() ? uri : uri.withPassword(password.toCharArray())).build());
        } catch (RedisException e) {
            client.shutdown();
            throw new BenchException("Cannot use the Redis at " + address, e.getCause() == null ? e : e.getCause());
        }
    }

    RedisCommands<String, String> sync() {
        return connection.sync();
    }

    Stream<String> keys(String pattern) {
        return ScanIterator.scan(sync(), ScanArgs.Builder.matches(pattern).limit(BATCH)).stream();
    }

    /** Pipelines one command for each item, and returns the items whose answer was nil. */
    <T> List<T> forEach(Stream<T> items, BiFunction<RedisAsyncCommands<String, String>, T, RedisFuture<?>> command) {
        List<T> unanswered = new ArrayList<>();
        for (Iterator<T> each = items.iterator(); each.hasNext(); ) {
            List<T> batch = new ArrayList<>();
            while (each.hasNext() && batch.size() < BATCH) {
                batch.add(each.next());
            }
            List<RedisFuture<?>> replies = new ArrayList<>();
            connection.setAutoFlushCommands(false);
            try {
                batch.forEach(item -> replies.add(command.apply(connection.async(), item)));
            } finally {
                connection.setAutoFlushCommands(true);
                connection.flushCommands();
            }
            for (int i = 0; i < batch.size(); i++) {
                if (LettuceFutures.awaitOrCancel(replies.get(i), 1, TimeUnit.MINUTES) == null) {
                    unanswered.add(batch.get(i));
                }
            }
        }
        return unanswered;
    }

    @Override
    public void close() {
        client.shutdown();
    }
}
