package io.tandian.feed.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.tandian.common.blog.Position;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import io.tandian.platform.redis.RedisIndexAutoConfiguration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration;
import org.springframework.boot.jackson.autoconfigure.JacksonAutoConfiguration;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.annotation.Import;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** On a plain Redis, where one script adds to many windows. The other tests of the feed use a cluster. */
@SpringBootTest(classes = WindowsIT.Config.class, webEnvironment = SpringBootTest.WebEnvironment.NONE)
class WindowsIT {
    private static final TestStack STACK = TestStack.start(Topology.SINGLE, Map.of(), Part.REDIS);

    @ImportAutoConfiguration({
        DataRedisAutoConfiguration.class,
        JacksonAutoConfiguration.class,
        RedisIndexAutoConfiguration.class
    })
    @EnableConfigurationProperties(InboxSettings.class)
    @Import({Windows.class, SimpleMeterRegistry.class})
    static class Config {}

    @Autowired
    private Windows windows;

    @DynamicPropertySource
    static void connect(DynamicPropertyRegistry properties) {
        properties.add("spring.data.redis.port", () -> STACK.port(Part.REDIS));
    }

    @Test
    void aPostReachesExactlyTheWindowsOfTheRightVersion() {
        Position old = new Position(1, 1);
        Position post = new Position(2, 2);
        List<Windows.Ref> current = new ArrayList<>();
        List<Windows.Ref> stale = new ArrayList<>();
        List<Windows.Ref> absent = new ArrayList<>();
        List<Windows.Ref> listed = new ArrayList<>();
        for (int reader = 0; reader < 1_155; reader++) {
            var inbox = new Windows.Ref("inbox:{" + reader + "}", reader + 1);
            listed.add(inbox);
            switch (reader % 3) {
                case 0 -> current.add(inbox);
                case 1 -> stale.add(new Windows.Ref(inbox.name(), reader));
                default -> absent.add(inbox);
            }
        }
        Stream.concat(current.stream(), stale.stream())
                .forEach(inbox -> windows.build(inbox, "", limit -> List.of(old)));

        assertThat(windows.add(listed, post)).isEqualTo(current.size());

        assertThat(entriesOf(current)).containsOnly(Optional.of(List.of(post, old)));
        assertThat(entriesOf(stale)).containsOnly(Optional.of(List.of(old)));
        assertThat(entriesOf(absent)).containsOnly(Optional.empty());
    }

    private List<Optional<List<Position>>> entriesOf(List<Windows.Ref> inboxes) {
        return windows.read(inboxes, Position.START, 10).stream()
                .map(contents -> contents.map(found -> found.slice().entries()))
                .toList();
    }

    @Test
    void aFullWindowStaysPackedHoweverLongItsMetadata(@Autowired StringRedisTemplate redis) {
        var inbox = new Windows.Ref("inbox:{packed}", 1);
        String metadata = "epoch 9" + " 1234567".repeat(50);
        long now = 1_800_000_000_000L;
        windows.build(
                inbox,
                metadata,
                limit -> LongStream.range(0, limit)
                        .mapToObj(i -> new Position(now - i, 9_000_000 - i))
                        .toList());
        LongStream.rangeClosed(1, 20).forEach(i -> windows.add(List.of(inbox), new Position(now + i, 9_000_000 + i)));
        windows.replaceMetadata(inbox, metadata, metadata + " 8");

        assertThat(windows.read(List.of(inbox), Position.START, 1)
                        .get(0)
                        .orElseThrow()
                        .metadata())
                .isEqualTo(metadata + " 8");
        assertThat(redis.execute(
                        RedisScript.of(
                                "return redis.call('MEMORY', 'USAGE', KEYS[1]) + redis.call('MEMORY', 'USAGE', KEYS[2])",
                                Long.class),
                        List.copyOf(redis.keys("*inbox:{packed}*"))))
                .isLessThan(5_000);
    }
}
