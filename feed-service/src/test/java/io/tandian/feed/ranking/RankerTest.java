package io.tandian.feed.ranking;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.blog.Dismissal;
import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.blog.Taste;
import io.tandian.common.blog.Withheld;
import io.tandian.feed.pool.Activity;
import io.tandian.feed.pool.Pool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RankerTest {

    private static final long NOW = Duration.ofDays(100).toMillis();
    private static final long READER = 9_000;

    private final List<PostSummary> posts = new ArrayList<>();
    private final List<Like> likes = new ArrayList<>();
    private final List<Taste.Liked> ownLikes = new ArrayList<>();
    private final List<Dismissal> dismissals = new ArrayList<>();
    private final Set<Long> followees = new HashSet<>();
    private final Set<Long> shown = new HashSet<>();
    private final Set<Long> avoided = new HashSet<>();
    private final Withheld withheld = new Withheld(new HashSet<>(), new HashSet<>());

    @Test
    void aNewInstallShowsItsFivePostsEvenToAReaderWhoHasSeenSome() {
        LongStream.rangeClosed(1, 5).forEach(author -> publish(author, 0, 0));
        assertThat(forYou()).extracting(Pick::postId).containsExactly(5L, 4L, 3L, 2L, 1L);

        shown.addAll(List.of(5L, 4L));
        assertThat(forYou()).extracting(Pick::postId).containsExactly(3L, 2L, 1L, 5L, 4L);
    }

    @Test
    void aReadersOwnLikedAndDismissedPostsAreLeftOut() {
        publish(READER, 0, 0);
        like(READER, publish(1, 0, 0));
        dismissals.add(new Dismissal(publish(2, 0, 0), 2, 0, 0));
        long other = publish(3, 0, 0);

        assertThat(forYou()).containsExactly(new Pick(other, Reason.NEW));
    }

    @Test
    void eachPostSaysWhatCountedMostForIt() {
        followees.addAll(List.of(1L, 50L));
        long followed = publish(1, 0, 0);
        long likedByFollowee = publish(2, 0, 0);
        like(50, likedByFollowee);
        long shared = publish(3, 30, 3);
        like(60, shared);
        like(READER, shared);
        long sameAuthor = publish(3, 0, 0);
        long sameType = publish(4, 40, 3);
        long likedByNeighbour = publish(5, 0, 0);
        like(60, likedByNeighbour);
        long likedByStranger = publish(6, 0, 0);
        like(70, likedByStranger);
        long fresh = publish(7, 0, 0);

        assertThat(forYou())
                .containsExactlyInAnyOrder(
                        new Pick(followed, Reason.FOLLOWING),
                        new Pick(likedByFollowee, Reason.FOLLOWEE_LIKED),
                        new Pick(sameAuthor, Reason.AUTHOR),
                        new Pick(sameType, Reason.TYPE),
                        new Pick(likedByNeighbour, Reason.SIMILAR),
                        new Pick(likedByStranger, Reason.TRENDING),
                        new Pick(fresh, Reason.NEW));
    }

    @Test
    void aDismissalLowersItsAuthorAndShopForTwoWeeks() {
        long neutral = publish(1, 10, 0);
        long sameAuthor = publish(2, 11, 0);
        long sameShop = publish(3, 12, 0);

        dismissals.add(new Dismissal(99, 2, 12, NOW - Duration.ofDays(13).toMillis()));
        assertThat(forYou()).extracting(Pick::postId).containsExactly(neutral, sameShop, sameAuthor);

        dismissals.set(0, new Dismissal(99, 2, 12, NOW - Duration.ofDays(15).toMillis()));
        assertThat(forYou()).extracting(Pick::postId).containsExactly(sameShop, sameAuthor, neutral);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aFloodTakesAtMostFourOfAnyTenPlacesInAScrollOfFiveHundred(long seed) {
        Random random = new Random(seed);
        IntStream.range(0, 900).forEach(i -> publish(10L + random.nextInt(60), random.nextInt(20), 0));
        IntStream.range(0, 2_000).forEach(i -> like(100L + i, publish(1L + random.nextInt(2), 0, 0)));
        followees.add(1L);
        LongStream.rangeClosed(1, 300).forEach(shown::add);

        for (List<Pick> list : List.of(forYou(), Ranker.trending(pool(), Ranker.ALL_PLACES))) {
            assertVaried(list);
        }
    }

    @Test
    void aFloodDoesNotPushAFewBusyAuthorsOut() {
        IntStream.range(0, 500).forEach(i -> publish(10L + i % 5, 0, 0));
        IntStream.range(0, 700).forEach(i -> publish(1, 0, 0));

        assertVaried(forYou());
        assertVaried(Ranker.trending(pool(), Ranker.ALL_PLACES));
    }

    @Test
    void aFloodThatIsOutOfSightTakesNoPlace() {
        IntStream.range(0, 700).forEach(i -> publish(100L + i % 60, 0, 0));
        IntStream.range(0, 900).forEach(i -> withheld.postIds().add(publish(1_000L + i, 0, 0)));
        IntStream.range(0, 900).forEach(i -> publish(1L + i % 30, 0, 0));
        LongStream.rangeClosed(1, 30).forEach(withheld.userIds()::add);

        for (List<Pick> list : List.of(forYou(), Ranker.trending(pool(), Ranker.ALL_PLACES))) {
            assertThat(list).hasSize(Ranker.ALL_PLACES).allMatch(pick -> pick.postId() <= 700);
        }
    }

    @Test
    void aWithheldPostStandsLastInAShortList() {
        LongStream.rangeClosed(1, 3).forEach(author -> publish(author, 0, 0));
        withheld.postIds().add(3L);

        assertThat(forYou()).extracting(Pick::postId).containsExactly(2L, 1L, 3L);
    }

    @Test
    void anAvoidedAuthorTakesNoPlaceAndLeavesTheRestVaried() {
        IntStream.range(0, 700).forEach(i -> publish(100L + i % 60, 0, 0));
        IntStream.range(0, 60).forEach(i -> like(500L + i, publish(1L + i % 2, 0, 0)));
        avoided.add(2L);

        assertThat(forYou())
                .noneMatch(pick -> posts.get((int) pick.postId() - 1).authorId() == 2);
        assertVaried(forYou());
    }

    @Test
    void oneAuthorFillsTheListWhenThereIsNobodyElse() {
        IntStream.range(0, 700).forEach(i -> publish(1, 0, 0));

        assertThat(forYou()).hasSize(Ranker.ALL_PLACES).doesNotHaveDuplicates();
    }

    @Test
    void aFurtherPostAboutOneShopCountsForLess() {
        LongStream.rangeClosed(1, 20).forEach(author -> like(100, publish(author, author <= 17 ? author : 99, 0)));

        assertThat(Ranker.trending(pool(), 3)).extracting(Pick::postId).containsExactly(20L, 17L, 16L);
    }

    @Test
    void theTenthPlaceGoesToAPostThatNobodyHasSeen() {
        long unseen = publish(1, 0, 0);
        long seen = publish(2, 0, 0);
        LongStream.rangeClosed(3, 40).forEach(author -> like(100, publish(author, 0, 0)));

        assertThat(Ranker.forYou(pool(), ReaderProfile.GUEST, Weights.DEFAULT, id -> id == seen, 10)
                        .get(9))
                .isEqualTo(new Pick(unseen, Reason.NEW));
    }

    /** Each post is a second newer than the last. */
    private long publish(long author, long shop, long type) {
        long id = posts.size() + 1L;
        posts.add(new PostSummary(id, author, shop, type, NOW - 10_000_000 + id * 1_000, false));
        return id;
    }

    private void like(long user, long post) {
        likes.add(new Like(user, post, NOW));
        if (user == READER) {
            ownLikes.add(0, new Taste.Liked(post, posts.get((int) post - 1).authorId(), NOW));
        }
    }

    private void assertVaried(List<Pick> list) {
        assertThat(list).hasSizeGreaterThanOrEqualTo(500).doesNotHaveDuplicates();
        for (int first = 0; first + 10 <= 500; first++) {
            assertThat(list.subList(first, first + 10).stream()
                            .collect(groupingBy(
                                    pick -> posts.get((int) pick.postId() - 1).authorId(), counting()))
                            .values())
                    .as("places from %d", first)
                    .allMatch(count -> count <= 4);
        }
    }

    private Pool pool() {
        Pool pool = new Pool();
        pool.update(new Activity(posts, likes, List.of()), NOW);
        pool.withhold(withheld);
        return pool;
    }

    private List<Pick> forYou() {
        return Ranker.forYou(
                pool(),
                new ReaderProfile(READER, followees, ownLikes, dismissals, shown, avoided),
                Weights.DEFAULT,
                id -> false,
                Ranker.ALL_PLACES);
    }
}
