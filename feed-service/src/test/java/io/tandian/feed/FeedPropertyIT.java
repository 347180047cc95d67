package io.tandian.feed;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.Post;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.feed.fanout.FanoutChunk;
import io.tandian.feed.fanout.FanoutSettings;
import io.tandian.feed.timeline.FeedPage;
import io.tandian.feed.timeline.FeedQuery;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever has happened, and in whatever order, every scroll equals the definition once the events are delivered. */
class FeedPropertyIT extends FeedFixture {

    private static final int USERS = 5;
    private static final long NO_EXPIRY = -1;

    private final List<Object> delivered = new ArrayList<>();
    private final Deque<Object> inFlight = new ArrayDeque<>();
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
                assertThatRedisAloneSuppliesThePosts(reader);
            }
        }
        assertThat(redis.keys("*")).isNotEmpty().allMatch(key -> redis.getExpire(key) != NO_EXPIRY);
    }

    /** A scroll has just published every post of this feed, so the next one takes the path of a warm page. */
    private void assertThatRedisAloneSuppliesThePosts(long reader) {
        List<String> calls = new ArrayList<>();
        world.afterAnswer = calls::add;

        assertThat(scroll(reader, 2 * CAP, true)).isEqualTo(world.definition(reader));

        assertThat(calls).doesNotContain("posts", "followVersion");
        world.afterAnswer = call -> {};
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
            if (user != other) {
                world.follow(user, other);
            }
        } else if (roll < 44) {
            world.unfollow(user, other);
        } else if (roll < 50) {
            pick(world.livePosts()).ifPresent(post -> world.setOutOfSight(post, random.nextBoolean()));
        } else if (roll < 53) {
            world.setBanned(user, random.nextInt(3) == 0);
        } else if (roll < 57) {
            if (user != other) {
                world.setMuted(user, other, random.nextBoolean());
            }
        } else if (roll < 59) {
            if (user != other) {
                world.setBlocked(user, other, random.nextBoolean());
            }
        } else if (roll < 74) {
            pick(undelivered).ifPresent(event -> {
                undelivered.remove(event);
                delivered.add(event);
                inFlight.push(event);
                deliver(event);
                inFlight.pop();
            });
        } else if (roll < 78) {
            pick(delivered).ifPresent(this::deliver);
        } else if (roll < 81) {
            FanoutSettings.Mode mode =
                    pick(List.of(FanoutSettings.Mode.values())).orElseThrow();
            settings = new FanoutSettings(mode, random.nextInt(4), 1 + random.nextInt(3));
        } else if (roll < 85) {
            pick(List.of(
                            "inbox:{" + user + "}",
                            "sent:{" + user + "}",
                            "pulled-authors:{" + user + "}",
                            UserCard.KEY.name(user),
                            Avoided.MUTED_KEY.name(user),
                            Post.KEY.name(1 + random.nextInt(100))))
                    .ifPresent(name -> redis.delete(generation.key(name)));
        } else if (roll < 86) {
            wipeRedis();
        } else {
            checkPageReadDuringRaces(user, 1 + random.nextInt(2 * CAP));
        }
    }

    /** Unless the reader's follows or what is in sight change meanwhile, a page skips no post that was delivered and is still live. */
    private void checkPageReadDuringRaces(long reader, int size) {
        long version = world.version(reader);
        int sight = world.changesOfSight;
        List<Long> due = new ArrayList<>(world.definition(reader));
        Stream.concat(undelivered.stream(), inFlight.stream()).forEach(event -> {
            if (event instanceof BlogPublished published) {
                due.remove(Long.valueOf(published.post().id()));
            } else if (event instanceof FanoutChunk chunk) {
                due.remove(Long.valueOf(chunk.post().id()));
            }
        });

        Optional<FeedPage> page = timeline.page(new Reader(reader), new FeedQuery(null, null, null, size));

        if (world.version(reader) == version && world.changesOfSight == sight) {
            List<Long> ids = page.stream()
                    .flatMap(each -> each.list().stream())
                    .map(BlogView::id)
                    .toList();
            Position end = ids.size() < size
                    ? new Position(0, 0)
                    : new Position(page.get().minTime(), ids.get(size - 1));
            assertThat(ids)
                    .containsAll(world.livePosts().stream()
                            .filter(post -> due.contains(post.id()) && post.compareTo(end) <= 0)
                            .map(Position::id)
                            .toList());
        }
    }

    private <T> Optional<T> pick(List<T> items) {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(random.nextInt(items.size())));
    }
}
