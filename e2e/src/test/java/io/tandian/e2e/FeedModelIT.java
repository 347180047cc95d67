package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Crowd;
import io.tandian.e2e.support.Scroll;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random histories through the gateway, against the feed's definition. */
class FeedModelIT {

    private record Published(long id, User author) {}

    private final Random random = new Random(20_260_101);
    private final List<User> users = User.create(5);
    private final Map<User, Set<User>> follows = new HashMap<>();

    /** Newest first: they are published one after another. */
    private final List<Published> posts = new ArrayList<>();

    @BeforeEach
    void followNobody() {
        users.forEach(user -> follows.put(user, new HashSet<>()));
    }

    @Test
    void everyScrollEqualsTheDefinition() {
        // Takes one author past the threshold, so that pushed and pulled posts are merged.
        Crowd.of(Tandian.PULL_THRESHOLD + 1).follow(users.get(0));
        play();
        assertThat(posts).hasSizeGreaterThan(15);
    }

    @Test
    @Tag("slow")
    void everyScrollEqualsTheDefinitionThroughChangesOfMode() {
        try {
            for (String mode : List.of("hybrid", "pull", "push")) {
                Tandian.STACK.replace(
                        Part.FEED_SERVICE,
                        Map.of(
                                "TANDIAN_FEED_MODE", mode,
                                "TANDIAN_FEED_PULL_THRESHOLD", "2",
                                "TANDIAN_FEED_CHUNK_SIZE", "1",
                                "TANDIAN_FEED_INBOX_CAP", "4"));
                play();
            }
        } finally {
            Tandian.STACK.replace(Part.FEED_SERVICE, Map.of());
        }
        assertThat(posts).hasSizeGreaterThan(40);
    }

    private void play() {
        users.forEach(this::check);
        for (int step = 0; step < 80; step++) {
            act();
        }
        users.forEach(this::check);
    }

    private void act() {
        User user = pick(users);
        User other = pick(users.stream().filter(each -> each != user).toList());
        int roll = random.nextInt(100);
        if (roll < 40 || posts.isEmpty()) {
            posts.add(0, new Published(user.publish(), user));
        } else if (roll < 50) {
            Published post = posts.remove(random.nextInt(posts.size()));
            post.author().delete(post.id());
        } else if (roll < 67) {
            user.follow(other);
            follows.get(user).add(other);
        } else if (roll < 75) {
            user.unfollow(other);
            follows.get(user).remove(other);
        } else if (roll < 78) {
            Tandian.redis(redis -> redis.keys("*:inbox:{" + user.id() + "}").stream()
                    .map(redis::del)
                    .toList());
        } else if (roll < 80) {
            Tandian.wipeRedis();
        } else {
            check(user);
        }
    }

    /** Only an undelivered post may be missing, so every scroll on the way must already be in order. */
    private void check(User reader) {
        List<Long> definition = posts.stream()
                .filter(post -> follows.get(reader).contains(post.author()))
                .map(Published::id)
                .toList();
        for (Scroll scroll : Scroll.values()) {
            int size = 1 + random.nextInt(12);
            await().until(() -> {
                List<Long> feed = scroll.all(reader, size);
                assertThat(feed)
                        .isEqualTo(definition.stream().filter(feed::contains).toList());
                return feed.size() == definition.size();
            });
        }
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
