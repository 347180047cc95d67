package io.tandian.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.visibility.Reader;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.feed.client.Posts;
import io.tandian.feed.fanout.DeliveryDelay;
import io.tandian.feed.fanout.Fanout;
import io.tandian.feed.fanout.FanoutChunk;
import io.tandian.feed.fanout.FanoutSettings;
import io.tandian.feed.inbox.Inboxes;
import io.tandian.feed.inbox.SentBoxes;
import io.tandian.feed.timeline.FeedPage;
import io.tandian.feed.timeline.FeedQuery;
import io.tandian.feed.timeline.Timeline;
import io.tandian.platform.event.EventSender;
import io.tandian.platform.reading.PostCache;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.RedisIndexAutoConfiguration;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration;
import org.springframework.boot.jackson.autoconfigure.JacksonAutoConfiguration;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Import;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** The feed's real code on a real Redis, with a tiny cap. Events wait in a list until the test delivers them. */
@SpringBootTest(
        classes = FeedFixture.Config.class,
        webEnvironment = SpringBootTest.WebEnvironment.NONE,
        properties = "tandian.feed.inbox-cap=" + FeedFixture.CAP)
abstract class FeedFixture {

    static final int CAP = 5;

    private static final TestStack STACK = TestStack.start(Part.REDIS);

    @ImportAutoConfiguration({
        DataRedisAutoConfiguration.class,
        JacksonAutoConfiguration.class,
        RedisIndexAutoConfiguration.class
    })
    @ComponentScan(basePackageClasses = {Inboxes.class, Timeline.class})
    @ConfigurationPropertiesScan(basePackageClasses = Inboxes.class)
    @Import({World.class, SimpleMeterRegistry.class, PostCache.class, Posts.class})
    static class Config {

        @Bean
        Clock clock() {
            return Clock.systemUTC();
        }
    }

    @Autowired
    World world;

    @Autowired
    Timeline timeline;

    @Autowired
    StringRedisTemplate redis;

    @Autowired
    Generation generation;

    @Autowired
    private Inboxes inboxes;

    @Autowired
    private SentBoxes sentBoxes;

    final List<Object> undelivered = new ArrayList<>();
    FanoutSettings settings = new FanoutSettings(FanoutSettings.Mode.HYBRID, 2, 2);

    private final EventSender broker = mock(EventSender.class, send -> {
        undelivered.add(send.getArgument(1));
        return null;
    });

    @DynamicPropertySource
    static void connect(DynamicPropertyRegistry properties) {
        properties.add("spring.data.redis.cluster.nodes", () -> "127.0.0.1:" + STACK.port(Part.REDIS));
    }

    @BeforeEach
    void startEmpty() {
        world.reset();
        wipeRedis();
    }

    void wipeRedis() {
        redis.execute((RedisCallback<Void>) connection -> {
            connection.serverCommands().flushAll();
            return null;
        });
    }

    String inboxKey(long reader) {
        return generation.key("inbox:{" + reader + "}");
    }

    void deliver(Object event) {
        Fanout fanout = new Fanout(
                settings,
                inboxes,
                sentBoxes,
                world,
                broker,
                new DeliveryDelay(new SimpleMeterRegistry(), Clock.systemUTC()));
        if (event instanceof BlogPublished published) {
            fanout.published(published);
        } else if (event instanceof BlogDeleted deleted) {
            fanout.deleted(deleted);
        } else {
            fanout.push((FanoutChunk) event);
        }
    }

    void deliverAll() {
        while (!undelivered.isEmpty()) {
            deliver(undelivered.remove(0));
        }
    }

    /** Scrolls to the end as a client would, and checks that no post repeats and that only the last page is short. */
    List<Long> scroll(long reader, int size, boolean byCursor) {
        List<Long> ids = new ArrayList<>();
        Optional<FeedPage> next = timeline.page(new Reader(reader), new FeedQuery(null, null, null, size));
        while (next.isPresent()) {
            FeedPage page = next.get();
            assertThat(ids.size() % size)
                    .as("posts on the page before a further page")
                    .isZero();
            page.list().forEach(post -> {
                assertThat(ids).doesNotContain(post.id());
                ids.add(post.id());
            });
            next = timeline.page(
                    new Reader(reader),
                    byCursor
                            ? new FeedQuery(null, null, page.cursor(), size)
                            : new FeedQuery(page.minTime(), page.offset(), null, size));
        }
        return ids;
    }
}
