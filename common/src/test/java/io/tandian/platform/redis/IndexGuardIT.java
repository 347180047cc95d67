package io.tandian.platform.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.tandian.common.redis.ValueKey;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration;
import org.springframework.boot.jackson.autoconfigure.JacksonAutoConfiguration;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.annotation.Import;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

@SpringBootTest(
        classes = IndexGuardIT.Config.class,
        webEnvironment = SpringBootTest.WebEnvironment.NONE,
        properties = "spring.config.import=classpath:tandian/platform.yml")
class IndexGuardIT {

    private static final TestStack STACK = TestStack.start(Part.REDIS);
    private static final ValueKey<String> KEY = new ValueKey<>("thing", String.class);

    @ImportAutoConfiguration({
        DataRedisAutoConfiguration.class,
        JacksonAutoConfiguration.class,
        RedisIndexAutoConfiguration.class
    })
    @Import(SimpleMeterRegistry.class)
    static class Config {}

    @Autowired
    private IndexGuard guard;

    @Autowired
    private ValueCache cache;

    @Autowired
    private Generation generation;

    @Autowired
    private StringRedisTemplate redis;

    private final AtomicInteger loads = new AtomicInteger();
    private volatile String truth = "old";

    @DynamicPropertySource
    static void connect(DynamicPropertyRegistry properties) {
        String node = "127.0.0.1:" + STACK.port(Part.REDIS);
        properties.add("spring.data.redis.cluster.nodes", () -> node);
    }

    @BeforeEach
    void startSettledAndEmpty() {
        await().ignoreExceptions().until(() -> generation.isSettled(KEY.name(1)));
        wipe();
    }

    private void wipe() {
        redis.execute((RedisCallback<Void>) connection -> {
            connection.serverCommands().flushAll();
            return null;
        });
    }

    @Test
    void aValueIsLoadedOnceAndExpires() {
        assertThat(List.of(read(), read())).containsOnly("old");

        assertThat(loads).hasValue(1);
        assertThat(redis.getExpire(generation.key(KEY.name(1)))).isPositive();
    }

    @Test
    void aSlowReadThatRacesAWriteLeavesNothingBehind() {
        Map<Long, String> slow = cache.getAll(KEY, List.of(1L), ids -> {
            Map<Long, String> loaded = load(ids);
            commit(beginWrite());
            return loaded;
        });

        assertThat(slow).containsValue("old");
        assertThat(read()).isEqualTo("new");
    }

    @Test
    void aWriterThatDiesAfterItsCommitLeavesNothingBehind() {
        read();
        beginWrite();
        assertThat(read()).isEqualTo("old");

        truth = "new";

        assertThat(read()).isEqualTo("new");
        assertThat(redis.getExpire(generation.key(KEY.name(1)) + ":marks")).isPositive();
    }

    @Test
    void oneWriterFinishingDoesNotClearAnothersMark() {
        var first = beginWrite();
        beginWrite();
        commit(first);
        read();

        truth = "newer";

        assertThat(read()).isEqualTo("newer");
    }

    @Test
    void aWipeInTheMiddleOfAWriteLeavesNothingBehind() {
        var write = beginWrite();
        wipe();
        read();

        commit(write);

        assertThat(read()).isEqualTo("new");
    }

    @Test
    void ofManyReadersThatMissTogetherOneLoads() {
        int readers = 20;
        CountDownLatch started = new CountDownLatch(readers);
        ExecutorService threads = Executors.newFixedThreadPool(readers);
        Supplier<Map<Long, String>> reader = () -> {
            started.countDown();
            return cache.getAll(KEY, List.of(1L), ids -> {
                await().until(() -> started.getCount() == 0);
                return load(ids);
            });
        };

        var reads = Stream.generate(() -> CompletableFuture.supplyAsync(reader, threads))
                .limit(readers)
                .toList();

        assertThat(reads).extracting(CompletableFuture::join).containsOnly(Map.of(1L, "old"));
        assertThat(loads).hasValue(1);
        threads.shutdown();
    }

    @Test
    void anAbsentValueIsCachedAndAPeekWritesNothing() {
        assertThat(cache.peekAll(KEY, List.of(1L), this::load)).containsValue("old");
        assertThat(cache.getAll(KEY, List.of(1L), ids -> Map.of())).isEmpty();

        assertThat(cache.peekAll(KEY, List.of(1L), this::load)).isEmpty();
        assertThat(loads).hasValue(1);
    }

    @Test
    void whatARestartedRedisBringsBackIsNotBelieved() {
        read();
        String oldKey = generation.key(KEY.name(1));
        STACK.stop(Part.REDIS);
        truth = "new";
        STACK.resume(Part.REDIS);

        assertThat(await().ignoreExceptions().until(this::read, Objects::nonNull))
                .isEqualTo("new");
        assertThat(redis.opsForValue().get(oldKey)).contains("old");
    }

    @Test
    void aChangeOfMasterThatClosesNoConnectionIsNoticedAndNothingIsFilledUntilOthersHaveToo() throws IOException {
        read();
        String oldKey = generation.key(KEY.name(1));
        try (Socket replica = new Socket(InetAddress.getLoopbackAddress(), STACK.port(Part.REDIS))) {
            // Like a promotion, feeding a first replica gives the master a new replication id.
            replica.getOutputStream().write("SYNC\r\n".getBytes(UTF_8));
            await().until(() -> !generation.key(KEY.name(1)).equals(oldKey));
        }

        read();
        assertThat(redis.hasKey(generation.key(KEY.name(1)))).isFalse();
        await().until(() -> read() != null && redis.hasKey(generation.key(KEY.name(1))));
    }

    private String read() {
        return cache.getAll(KEY, List.of(1L), this::load).get(1L);
    }

    private Map<Long, String> load(Collection<Long> ids) {
        loads.incrementAndGet();
        return ids.stream().collect(toMap(identity(), id -> truth));
    }

    private List<TransactionSynchronization> beginWrite() {
        TransactionSynchronizationManager.initSynchronization();
        try {
            guard.changing(KEY.name(1));
            return TransactionSynchronizationManager.getSynchronizations();
        } finally {
            TransactionSynchronizationManager.clearSynchronization();
        }
    }

    private void commit(List<TransactionSynchronization> write) {
        truth = "new";
        write.forEach(step -> step.afterCompletion(TransactionSynchronization.STATUS_COMMITTED));
    }
}
