package io.tandian.feed.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PoolTest {

    private static final long HOUR = Duration.ofHours(1).toMillis();
    private static final PostSummary POST = post(1, 0);

    private final Pool pool = new Pool();

    @Test
    void aLikeLosesHalfItsWeightInEachHalfLife() {
        pool.update(new Activity(List.of(POST), List.of(new Like(2, 1, 0)), List.of()), HOUR);
        pool.update(new Activity(List.of(), List.of(), List.of()), 2 * HOUR);

        assertThat(pool.find(1).fadedLikes().at(HalfLife.HOUR)).isCloseTo(0.25, within(1e-9));
    }

    @Test
    void anAuthorsOwnLikeCountsForNothing() {
        pool.update(new Activity(List.of(POST, post(2, 0)), List.of(new Like(POST.authorId(), 1, 0)), List.of()), HOUR);

        assertThat(pool.find(1).trend()).isEqualTo(pool.find(2).trend());
        assertThat(pool.find(1).author().likes()).isZero();
    }

    @Test
    void likingAndUnlikingAgainAndAgainGainsNothing() {
        Like like = new Like(2, 1, 0);
        pool.update(new Activity(List.of(POST, post(2, 0)), List.of(like, new Like(2, 2, 0)), List.of()), 0);

        for (int hour = 1; hour <= 20; hour++) {
            pool.update(new Activity(List.of(POST), List.of(like, like), List.of(like)), hour * HOUR);
        }

        assertThat(pool.find(1).trend()).isCloseTo(pool.find(2).trend(), within(1e-9));
        assertThat(pool.find(1).likes()).containsExactly(like);
    }

    @Test
    void aLikeThatIsGivenAgainIsNotTheLatest() {
        Like old = new Like(2, 1, 0);
        pool.update(
                new Activity(List.of(POST, post(2, 0)), List.of(old, new Like(2, 2, 5), new Like(3, 1, 5)), List.of()),
                5);
        pool.update(new Activity(List.of(), List.of(old), List.of(old)), HOUR);

        assertThat(pool.likedBy(2)).extracting(PooledPost::id).containsExactly(1L, 2L);
        assertThat(pool.find(1).likes()).startsWith(old);
    }

    @Test
    void aDeletedPostLeavesWithItsLikes() {
        pool.update(new Activity(List.of(POST), List.of(new Like(2, 1, 0)), List.of()), 0);
        pool.update(new Activity(List.of(new PostSummary(1, POST.authorId(), 0, 0, 0, true)), List.of(), List.of()), 0);

        assertThat(List.of(pool.posts(), pool.trending(), pool.likedBy(2), pool.postsBy(POST.authorId())))
                .allMatch(List::isEmpty);
    }

    @Test
    void aFullPoolDropsTheOldestLikesAndThePostsThatTrendLeast() {
        long newest = Pool.MAX_POSTS + 1;
        List<PostSummary> posts = LongStream.rangeClosed(1, newest)
                .mapToObj(id -> post(id, id * 1_000))
                .toList();
        List<Like> likes = LongStream.rangeClosed(0, Pool.MAX_LIKES)
                .mapToObj(user -> new Like(100 + user, 1, newest * 1_000))
                .toList();

        pool.update(new Activity(posts, likes, List.of()), newest * 1_000);

        assertThat(pool.posts()).hasSizeLessThan(Pool.MAX_POSTS);
        assertThat(pool.find(2)).isNull();
        assertThat(pool.trending().subList(0, 2)).extracting(PooledPost::id).containsExactly(1L, newest);
        assertThat(pool.find(1).likes()).hasSize(Pool.MAX_LIKES).doesNotContain(likes.get(0));
    }

    private static PostSummary post(long id, long time) {
        return new PostSummary(id, 7, 0, 0, time, false);
    }

    @Test
    void aPostKeepsItsCityWhileGeoServiceDoesNotAnswerUnlessItMovesToAnotherShop() {
        Pool fresh = new Pool();
        fresh.update(new Activity(List.of(new PostSummary(1, 1, 7, 3, "杭州", 0, false)), List.of(), List.of()), 1);

        fresh.update(new Activity(List.of(new PostSummary(1, 1, 7, 0, null, 0, false)), List.of(), List.of()), 2);
        assertThat(fresh.in("杭州").posts()).extracting(PooledPost::typeId).containsExactly(3L);

        fresh.update(new Activity(List.of(new PostSummary(1, 1, 8, 0, null, 0, false)), List.of(), List.of()), 3);
        assertThat(fresh.in("杭州").posts()).isEmpty();
    }

    @Test
    void knowsWhenAPostCameWithoutItsCity() {
        Pool fresh = new Pool();
        fresh.update(new Activity(List.of(new PostSummary(1, 1, 7, 0, "", 0, false)), List.of(), List.of()), 1);
        assertThat(fresh.lacksCities()).isFalse();

        fresh.update(new Activity(List.of(new PostSummary(2, 1, 7, 0, null, 0, false)), List.of(), List.of()), 2);

        assertThat(fresh.lacksCities()).isTrue();
        assertThat(fresh.in("杭州").posts()).isEmpty();
    }
}
