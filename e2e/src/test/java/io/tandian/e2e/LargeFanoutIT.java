package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.STACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Crowd;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LargeFanoutIT {

    private static final Map<String, String> PUSH = Map.of("TANDIAN_FEED_MODE", "push");

    private final User author = User.create();
    private final User reader = User.create();

    @BeforeAll
    static void forcePush() {
        STACK.replace(Part.FEED_SERVICE, PUSH);
    }

    @AfterAll
    static void restoreSettings() {
        STACK.replace(Part.FEED_SERVICE, Map.of());
    }

    @BeforeEach
    void beTheFirstFollower() {
        reader.follow(author);
    }

    @Test
    void aFanoutThatIsKilledHalfwayIsFinishedAfterTheRestart() {
        Crowd.of(2_000).follow(author);
        User last = User.create();
        last.follow(author);
        reader.feed();
        last.feed();

        long post = author.publish();
        await().pollInterval(Duration.ofMillis(5))
                .until(() -> Tandian.inboxOf(reader).contains(post));
        STACK.kill(Part.FEED_SERVICE);

        assertThat(Tandian.inboxOf(last))
                .as("the last follower's inbox at the kill")
                .isEmpty();
        STACK.resume(Part.FEED_SERVICE, PUSH);
        await().until(() -> Tandian.inboxOf(last).contains(post));
    }

    @Test
    void aLargeFanoutDoesNotHoldUpASmallOrAMediumAuthor() {
        User small = User.create();
        User medium = User.create();
        Crowd.of(3 * Tandian.CHUNK_SIZE).follow(medium);
        User last = User.create();
        Crowd.of(4_000).follow(author);
        last.follow(author);
        last.follow(small);
        last.follow(medium);
        reader.feed();
        last.feed();

        long large = author.publish();
        await().until(() -> Tandian.inboxOf(reader).contains(large));
        long ofSmall = small.publish();
        long ofMedium = medium.publish();

        assertThat(await().until(() -> Tandian.inboxOf(last), inbox -> inbox.size() >= 2))
                .containsExactly(ofMedium, ofSmall);
        await().until(() -> Tandian.inboxOf(last).contains(large));
    }
}
