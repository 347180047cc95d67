package io.tandian.feed;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.feed.fanout.FanoutSettings;
import io.tandian.feed.timeline.FeedQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever has happened, and in whatever order, every scroll equals the definition once the events are delivered. */
class FeedPropertyIT extends FeedFixture {

    private static final int USERS = 5;

    private final List<Object> delivered = new ArrayList<>();
    private Random random;
    private long now = 1_700_000_000_000L;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("seeds", 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyScrollEqualsTheDefinition(long seed) {
        random = new Random(seed);
        for (int round = 0; round < 10; round++) {
            world.afterAnswer = this::perhapsRace;
            for (int step = 0; step < 20; step++) {
                act();
            }
            world.afterAnswer = call -> {};
            deliverAll();
            for (long reader = 1; reader <= USERS; reader++) {
                assertThat(scroll(reader, 1 + random.nextInt(2 * CAP), random.nextBoolean()))
                        .as("reader %d in round %d", reader, round)
                        .isEqualTo(world.definition(reader));
            }
        }
        assertThat(redis.keys("*")).isNotEmpty().allMatch(key -> redis.getExpire(key) > 0);
    }

    /** Other things happen while a rebuild or a fan-out waits for an answer. */
    private void perhapsRace(String call) {
        while (random.nextInt(7) == 0) {
            act();
        }
    }

    private void act() {
        long user = 1 + random.nextLong(USERS);
        long other = 1 + random.nextLong(USERS);
        int roll = random.nextInt(100);
        if (roll < 25) {
            // Often the same millisecond, and now and then a post that commits after newer ones.
            now += random.nextInt(2);
            undelivered.add(world.publish(user, now - (random.nextInt(5) == 0 ? random.nextInt(8) : 0)));
        } else if (roll < 33) {
            pick(world.livePosts()).ifPresent(post -> undelivered.add(world.delete(post)));
        } else if (roll < 40) {
            world.follow(user, other);
        } else if (roll < 44) {
            world.unfollow(user, other);
        } else if (roll < 72) {
            pick(undelivered).ifPresent(event -> {
                undelivered.remove(event);
                delivered.add(event);
                deliver(event);
            });
        } else if (roll < 78) {
            pick(delivered).ifPresent(this::deliver);
        } else if (roll < 81) {
            FanoutSettings.Mode mode =
                    pick(List.of(FanoutSettings.Mode.values())).orElseThrow();
            settings = new FanoutSettings(mode, random.nextInt(4), 1 + random.nextInt(3));
        } else if (roll < 85) {
            pick(List.of("inbox:{" + user + "}", "sent:{" + user + "}", "pulled-authors"))
                    .ifPresent(name -> redis.delete(generation.key(name)));
        } else if (roll < 86) {
            wipeRedis();
        } else {
            timeline.page(user, new FeedQuery(null, null, null, 1 + random.nextInt(2 * CAP)));
        }
    }

    private <T> Optional<T> pick(List<T> items) {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(random.nextInt(items.size())));
    }
}
