package io.tandian.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Position;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Reader;
import io.tandian.feed.fanout.FanoutSettings;
import io.tandian.feed.timeline.FeedQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One story for each way in which feeds are known to go wrong. */
class KnownFaultsIT extends FeedFixture {

    private static final long READER = 1;
    private static final long AUTHOR = 2;
    private static final long STAR = 3;

    /** The star has one follower more than the threshold, and so is pulled. */
    @BeforeEach
    void followAndRead() {
        world.follow(READER, AUTHOR);
        LongStream.of(READER, 8, 9).forEach(fan -> world.follow(fan, STAR));
        assertFeedIsRight(0);
    }

    @Test
    void aLongRunOfDeletedPostsIsNotTheEnd() {
        publish(AUTHOR, 1);
        LongStream.range(2, 300)
                .mapToObj(time -> publish(AUTHOR, time))
                .toList()
                .forEach(world::delete);

        assertFeedIsRight(1);
    }

    @Test
    void onlyADeletedPostLeavesTheInboxAndOneThatIsOutOfSightComesBack() {
        publish(AUTHOR, 1);
        Position hidden = publish(AUTHOR, 2);
        Position deleted = publish(AUTHOR, 3);
        publish(AUTHOR, 4);

        world.setOutOfSight(hidden, true);
        world.delete(deleted);
        assertFeedIsRight(2);
        assertThat(entriesInInbox()).isEqualTo(3);

        world.setOutOfSight(hidden, false);
        assertFeedIsRight(3);
    }

    @Test
    void aLongRunOfUnfollowedPostsIsNotTheEnd() {
        publish(STAR, 1);
        LongStream.range(2, 30).forEach(time -> publish(AUTHOR, time));
        world.unfollow(READER, AUTHOR);

        assertFeedIsRight(1);
    }

    @ParameterizedTest
    @CsvSource({"2, 3", "3, 2"})
    void sourcesOfUnequalDepthSkipNothingBetweenTheirEnds(long sparse, long dense) {
        publish(sparse, 1);
        publish(sparse, 105);
        LongStream.range(100, 100 + 3 * CAP).forEach(time -> publish(dense, time));

        assertFeedIsRight(2 + 3 * CAP);
    }

    @Test
    void anAuthorWhoCrossesTheThresholdBothWaysLosesAndDoublesNothing() {
        publish(AUTHOR, 1);
        world.follow(8, AUTHOR);
        world.follow(9, AUTHOR);
        Position pulled = publish(AUTHOR, 2);
        assertThat(entriesInInbox()).isOne();
        assertFeedIsRight(2);

        world.unfollow(9, AUTHOR);
        publish(AUTHOR, 3);
        assertFeedIsRight(3);
        deliver(new BlogPublished(AUTHOR, pulled));
        assertFeedIsRight(3);
    }

    @Test
    void oneFreshPostIsNotTakenForAReturningReadersWholeFeed() {
        publish(AUTHOR, 1);
        redis.delete(inboxKey(READER));

        publish(AUTHOR, 2);

        assertThat(redis.hasKey(inboxKey(READER))).isFalse();
        assertFeedIsRight(2);
    }

    @ParameterizedTest
    @ValueSource(longs = {AUTHOR, STAR})
    void aPublishThatArrivesTwiceAndAfterItsDeleteBringsNothingBack(long author) {
        publish(author, 1);
        BlogPublished published = world.publish(author, 2);

        List.of(world.delete(published.post()), published, published).forEach(this::deliver);

        assertFeedIsRight(1);
    }

    @Test
    void aPushThatWasOvertakenByAnUnfollowIsNotShown() {
        during("followers", () -> {
            world.unfollow(READER, AUTHOR);
            assertFeedIsRight(0);
        });

        publish(AUTHOR, 1);

        assertFeedIsRight(0);
    }

    @Test
    void aPushThatWasOvertakenByAFollowIsShown() {
        world.follow(READER + 10, 7);
        during("followers", () -> world.follow(READER, 7));

        publish(7, 1);

        assertFeedIsRight(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {AUTHOR, STAR})
    void aPostPublishedDuringARebuildIsKept(long author) {
        publish(author, 1);
        wipeRedis();
        during("timeline", () -> publish(author, 2));

        timeline.newestId(new Reader(READER));

        assertFeedIsRight(2);
    }

    @Test
    void aBurstDuringARebuildIsNotTrimmedUntilItEnds() {
        publish(AUTHOR, 1);
        wipeRedis();
        during("timeline", () -> {
            LongStream.range(2, 2 + 2 * CAP).forEach(time -> publish(AUTHOR, time));
            assertThat(entriesInInbox()).isEqualTo(2 * CAP);
        });

        timeline.newestId(new Reader(READER));

        assertThat(entriesInInbox()).isEqualTo(CAP);
        assertFeedIsRight(1 + 2 * CAP);
    }

    @Test
    void aWipeInTheMiddleOfAReadDoesNotHideAPulledPost() {
        Position pulled = publish(STAR, 1);
        during("followees", this::wipeRedis);

        assertThat(timeline.newestId(new Reader(READER))).contains(pulled.id());
    }

    @Test
    void aPostThatCommitsAfterNewerOnesTakesItsPlaceInsideOrBelowTheWindow() {
        List<Position> posts = LongStream.rangeClosed(1, 2 * CAP)
                .mapToObj(i -> publish(AUTHOR, 10 * i))
                .toList();
        world.delete(posts.get(posts.size() - 1));
        world.delete(posts.get(posts.size() - 2));
        assertFeedIsRight(2 * CAP - 2);

        publish(AUTHOR, 15);
        publish(AUTHOR, 75);

        assertFeedIsRight(2 * CAP);
    }

    @Test
    void anInboxIsCappedAndAWarmPageNeedsNoOtherService() {
        LongStream.range(1, 20).forEach(time -> publish(time % 2 == 0 ? AUTHOR : STAR, time));
        timeline.page(new Reader(READER), new FeedQuery(null, null, null, CAP));
        List<String> calls = new ArrayList<>();
        world.afterAnswer = calls::add;

        assertThat(timeline.page(new Reader(READER), new FeedQuery(null, null, null, CAP))
                        .orElseThrow()
                        .list())
                .hasSize(CAP);

        assertThat(calls).isEmpty();
        assertThat(entriesInInbox()).isEqualTo(CAP);
    }

    @Test
    void aCursorStaysExactWhenItsTieGainsAndLosesPosts() {
        List<Position> tied = Stream.generate(() -> publish(AUTHOR, 1)).limit(4).toList();
        String cursor = timeline.page(new Reader(READER), new FeedQuery(null, null, null, 2))
                .orElseThrow()
                .cursor();

        world.delete(tied.get(3));
        world.delete(tied.get(2));
        publish(AUTHOR, 1);

        assertThat(timeline.page(new Reader(READER), new FeedQuery(null, null, cursor, 9))
                        .orElseThrow()
                        .list())
                .extracting(BlogView::id)
                .containsExactly(tied.get(1).id(), tied.get(0).id());
    }

    @ParameterizedTest
    @EnumSource
    void theNewestIdFollowsPublishesAndDeletesInEveryMode(FanoutSettings.Mode mode) {
        settings = new FanoutSettings(mode, 2, 2);
        assertThat(timeline.newestId(new Reader(READER))).isEmpty();
        Position first = publish(AUTHOR, 1);
        Position second = publish(STAR, 2);
        assertThat(timeline.newestId(new Reader(READER))).contains(second.id());

        world.delete(second);

        assertThat(timeline.newestId(new Reader(READER))).contains(first.id());
    }

    @Test
    void aRebuildThatFailsLeavesNoInboxThatPassesForAFeed() {
        publish(AUTHOR, 1);
        wipeRedis();
        during("timeline", () -> {
            throw new IllegalStateException("blog-service is down");
        });
        assertThatThrownBy(() -> timeline.newestId(new Reader(READER))).hasMessage("blog-service is down");

        publish(AUTHOR, 2);

        assertFeedIsRight(2);
    }

    private Position publish(long author, long time) {
        BlogPublished event = world.publish(author, time);
        undelivered.add(event);
        deliverAll();
        return event.post();
    }

    /** Runs the action once, while the answer to the next such call is on its way. */
    private void during(String awaited, Runnable action) {
        world.afterAnswer = call -> {
            if (call.equals(awaited)) {
                world.afterAnswer = later -> {};
                action.run();
            }
        };
    }

    private long entriesInInbox() {
        return redis.opsForZSet().count(inboxKey(READER), 0, Long.MAX_VALUE);
    }

    private void assertFeedIsRight(int posts) {
        assertThat(world.definition(READER)).hasSize(posts);
        for (int size : List.of(10, 2, 1)) {
            assertThat(scroll(READER, size, size != 2)).isEqualTo(world.definition(READER));
        }
    }

    @Test
    void theFeedIsRightWhileBlogServiceHasNotYetBeenUpgraded() {
        world.firstRelease = true;
        publish(AUTHOR, 10);
        Position deleted = publish(AUTHOR, 20);
        assertFeedIsRight(2);

        world.delete(deleted);
        redis.delete(generation.key(UserCard.KEY.name(AUTHOR)));

        assertFeedIsRight(1);
    }

    @Test
    void aCursorPastAShallowInboxIsNotTheEnd() {
        LongStream.range(1, 3 * CAP).forEach(time -> publish(AUTHOR, time));
        redis.opsForZSet().removeRange(inboxKey(READER), 0, CAP - 2);

        assertFeedIsRight(3 * CAP - 1);
        assertThat(entriesInInbox()).isEqualTo(CAP);
    }

    @Test
    void aBannedAuthorsThousandsOfPostsCostAFewCallsAndComeBack() {
        publish(STAR, 1);
        LongStream.range(2, 5_002).forEach(time -> world.publish(AUTHOR, time));
        redis.delete(inboxKey(READER));
        world.setBanned(AUTHOR, true);
        List<String> calls = new ArrayList<>();
        world.afterAnswer = calls::add;

        assertThat(timeline.page(new Reader(READER), new FeedQuery(null, null, null, 10))
                        .orElseThrow()
                        .list())
                .extracting(BlogView::userId)
                .containsExactly(STAR);
        assertThat(calls).hasSizeLessThan(20);

        world.setBanned(AUTHOR, false);
        assertThat(timeline.newestId(new Reader(READER)))
                .contains(world.definition(READER).get(0));
    }
}
