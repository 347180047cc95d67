package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Scroll;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FeedIT {

    private final User author = User.create();
    private final User reader = User.create();

    @Test
    void aPostReachesItsFollowersInboxesAndNobodyElses() {
        User stranger = User.create();
        reader.follow(author);
        stranger.follow(reader);
        assertThat(reader.feed()).isEmpty();
        assertThat(stranger.feed()).isEmpty();

        long post = author.publish();

        await().until(() -> Tandian.inboxOf(reader).contains(post));
        assertThat(reader.feed()).containsExactly(post);
        assertThat(Tandian.inboxOf(stranger)).isEmpty();
        assertThat(stranger.feed()).isEmpty();
        assertThat(author.feed()).isEmpty();
    }

    @Test
    void chunksReachEveryActiveFollowerAndCreateNoInboxForTheOthers() {
        List<User> active = User.create(Tandian.PULL_THRESHOLD - 1);
        reader.follow(author);
        active.forEach(follower -> follower.follow(author));
        active.forEach(User::feed);

        long post = author.publish();

        active.forEach(follower -> await().until(() -> Tandian.inboxOf(follower).contains(post)));
        assertThat(Tandian.inboxOf(reader)).isEmpty();
        assertThat(reader.feed()).containsExactly(post);
    }

    @Test
    void aboveTheThresholdAPostGoesOnlyToTheSentBox() {
        User.create(Tandian.PULL_THRESHOLD).forEach(follower -> follower.follow(author));
        reader.follow(author);
        assertThat(reader.call("GET /feed/newest").data().isMissingNode()).isTrue();

        long post = author.publish();

        await().until(() -> Tandian.sentBoxOf(author).contains(post));
        assertThat(reader.feed()).containsExactly(post);
        assertThat(reader.call("GET /feed/newest").data().asLong()).isEqualTo(post);
        assertThat(Tandian.inboxOf(reader)).isEmpty();

        author.delete(post);
        await().until(() -> Tandian.sentBoxOf(author).isEmpty());
    }

    @ParameterizedTest
    @EnumSource
    void postsOfOneMillisecondAreEachSeenOnce(Scroll scroll) {
        reader.follow(author);
        reader.feed();
        Sql.BLOG.run(
                "INSERT INTO post (user_id, title, content, images, created_at, updated_at) SELECT ?, 't', 'c', '', ?, 0 FROM "
                        + Sql.NUMBERS + " WHERE n <= 25",
                author.id(),
                1_700_000_000_123L);
        Sql.BLOG.run("""
                INSERT INTO outbox (topic, tag, body, created_at, due_at)
                SELECT 'tandian-blog-events', 'BlogPublished',
                  JSON_OBJECT('authorId', user_id, 'post', JSON_OBJECT('time', created_at, 'id', id)), 0, 0
                FROM post WHERE user_id = ?
                """, author.id());
        await().until(() -> Tandian.inboxOf(reader).size() == 25);

        assertThat(scroll.all(reader, 2)).hasSize(25).isEqualTo(postsInFeedOrder());
    }

    @Test
    void aBurstOfPostsIsScrolledPastTheCapToTheFirst() {
        reader.follow(author);
        reader.feed();

        List<Long> posts = Race.of(200, i -> author.publish());

        List<Long> expected = postsInFeedOrder();
        assertThat(expected).containsExactlyInAnyOrderElementsOf(posts);
        await().until(() -> Tandian.inboxOf(reader).equals(expected.subList(0, Tandian.INBOX_CAP)));
        for (Scroll scroll : Scroll.values()) {
            assertThat(scroll.all(reader, 2)).isEqualTo(expected);
        }
    }

    @Test
    void aScrollDuringPublishingSeesEveryEarlierPostOnce() {
        Race.of(60, i -> author.publish());
        List<Long> earlier = postsInFeedOrder();
        reader.follow(author);
        AtomicBoolean scrolling = new AtomicBoolean(true);
        CompletableFuture<Void> publishing = CompletableFuture.runAsync(() -> {
            while (scrolling.get()) {
                author.publish();
            }
        });
        try {
            for (int round = 0; round < 3; round++) {
                assertThat(Scroll.BY_CURSOR.all(reader, 3)).containsSubsequence(earlier);
            }
        } finally {
            scrolling.set(false);
            publishing.join();
        }
    }

    @Test
    void aFollowAnUnfollowAndADeleteShowInTheVeryNextPage() {
        long first = author.publish();
        long second = author.publish();
        assertThat(reader.feed()).isEmpty();

        reader.follow(author);
        assertThat(reader.feed()).containsExactly(second, first);
        author.delete(second);
        assertThat(reader.feed()).containsExactly(first);
        reader.unfollow(author);
        assertThat(reader.feed()).isEmpty();
    }

    private List<Long> postsInFeedOrder() {
        return Sql.BLOG
                .rows("SELECT id FROM post WHERE user_id = ? ORDER BY created_at DESC, id DESC", author.id())
                .stream()
                .map(row -> Long.valueOf(row.get(0)))
                .toList();
    }

    @Test
    void aColdReadersFirstPageLoadsTwentyEntriesAndScrollingLoadsTheRest() {
        User writer = User.create();
        User cold = User.create();
        IntStream.range(0, Tandian.INBOX_CAP).forEach(i -> writer.publish());
        await().until(() -> Sql.BLOG.number("SELECT COUNT(*) FROM outbox") == 0);
        cold.follow(writer);

        await().until(() -> cold.call("GET /blog/of/follow").send().status() == 200
                && !Tandian.inboxOf(cold).isEmpty());

        assertThat(Tandian.inboxOf(cold)).hasSize(20);
        assertThat(cold.feed()).hasSize(Tandian.INBOX_CAP).isEqualTo(Tandian.inboxOf(cold));
    }
}
