package io.tandian.platform.redis;

import io.lettuce.core.RedisChannelHandler;
import io.lettuce.core.RedisConnectionStateListener;
import io.tandian.platform.failure.FailureLog;
import java.net.SocketAddress;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.RedisConnectionFailureException;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * Names each index key after the running Redis master that holds it.
 *
 * <p>A Redis that restarts from a snapshot, or a replica that takes over, may hold indexes that lack recent changes. It
 * also has a new identity, so its index keys get new names and are rebuilt on demand. The old keys expire. In a cluster
 * the keys of the other masters keep their names.
 */
public final class Generation {

    private static final FailureLog failures = new FailureLog(Generation.class);

    /** More than the masters of a large cluster. */
    private static final int REMEMBERED = 256;

    private final Shards shards;
    private final AtomicLong connectionEvents = new AtomicLong();
    private final Map<String, Master> masters = new ConcurrentHashMap<>();
    private final Deque<Master.Reading> newestFirst = new ConcurrentLinkedDeque<>();

    Generation(LettuceConnectionFactory connections, Shards shards) {
        this.shards = shards;
        connections.getRequiredNativeClient().addListener(new RedisConnectionStateListener() {
            @Override
            public void onRedisConnected(RedisChannelHandler<?, ?> connection, SocketAddress address) {
                connectionEvents.incrementAndGet();
            }

            @Override
            public void onRedisDisconnected(RedisChannelHandler<?, ?> connection) {
                connectionEvents.incrementAndGet();
            }
        });
    }

    /** The index's key right now. Ask again for each command: a key that is kept may outlive its generation. */
    public String key(String name) {
        return current(shards.slotOf(name)).prefix() + shards.tagged(name);
    }

    /** The generation of the master that holds a key, also of one that is no index and has no prefix. */
    public String of(String key) {
        return current(shards.slotOf(key)).prefix();
    }

    /** The same for a caller on an event loop. It goes to another thread only when Redis must be asked. */
    Mono<String> ofReactive(String key) {
        int slot = shards.slotOf(key);
        Master.Reading fresh =
                masters.isEmpty() ? null : master(shards.addressOf(slot)).ifFresh(connectionEvents.get());
        return fresh != null && fresh.slots().test(slot)
                ? Mono.just(fresh.prefix())
                : Mono.fromCallable(() -> of(key)).subscribeOn(Schedulers.boundedElastic());
    }

    /**
     * Whether every process has had time to notice the generation of this index. Until then it may not be filled, because
     * another process may still send its changes to the old name.
     */
    public boolean isSettled(String name) {
        return current(shards.slotOf(name)).isSettled();
    }

    /** Where a change must go: to the index's key, and to its last one for as long as another process may read that. */
    public List<String> keysInUse(String name) {
        int slot = shards.slotOf(name);
        Master.Reading current = current(slot);
        Stream<Master.Reading> former = current.isSettled()
                ? Stream.empty()
                : newestFirst.stream()
                        .filter(each ->
                                each.slots().test(slot) && !each.prefix().equals(current.prefix()))
                        .limit(1);
        return Stream.concat(Stream.of(current), former)
                .map(each -> each.prefix() + shards.tagged(name))
                .toList();
    }

    /** A master that does not answer now is read when it is first needed. */
    void start() {
        try {
            shards.addresses().forEach(address -> master(address).readAtStart(connectionEvents.get()));
        } catch (DataAccessException e) {
            failures.warn(e, "Redis could not be read at the start");
        }
    }

    private Master.Reading current(int slot) {
        String address = shards.addressOf(slot);
        Master.Reading reading = master(address).current(connectionEvents.get());
        if (!reading.slots().test(slot)) {
            shards.findMasters();
            throw new RedisConnectionFailureException("The Redis at " + address + " is no longer the master");
        }
        return reading;
    }

    private Master master(String address) {
        return masters.computeIfAbsent(address, key -> new Master(() -> shards.claimOf(address), this::remember));
    }

    private void remember(Master.Reading reading) {
        newestFirst.addFirst(reading);
        if (newestFirst.size() > REMEMBERED) {
            newestFirst.removeLast();
        }
    }
}
