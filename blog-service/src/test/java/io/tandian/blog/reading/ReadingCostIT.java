package io.tandian.blog.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mockingDetails;
import static org.mockito.Mockito.when;

import io.tandian.blog.BlogFixture;
import io.tandian.blog.StatementLog;
import io.tandian.common.api.PageQuery;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.TimelineQuery;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.redis.SetKey;
import io.tandian.common.social.Followees;
import io.tandian.common.social.ListedUser;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.bloom.IdFilter;
import io.tandian.platform.redis.Generation;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.data.redis.core.StringRedisTemplate;
import tools.jackson.databind.json.JsonMapper;

/** What reads cost among 100,000 posts, counted in steps and not in time. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReadingCostIT extends BlogFixture {

    private record Cost(int statements, long redisRoundTrips, int feignCalls) {}

    private static final long READER = 7;
    private static final long POPULAR_POST = 50_000;

    @Autowired
    private Listings listings;

    @Autowired
    private PostReader posts;

    @Autowired
    private StringRedisTemplate redis;

    @Autowired
    private Generation generation;

    @Autowired
    private Likers likers;

    @Autowired
    private StatementLog statements;

    @Autowired
    private Clock clock;

    @Autowired
    private IdFilter knownIds;

    @BeforeAll
    void fill() {
        jdbc.sql("DELETE FROM post WHERE id <= 100000").update();
        // On a busy machine, one statement for all the posts outlasts the service's socket timeout.
        for (int batch = 0; batch < 100; batch++) {
            jdbc.sql("""
                    INSERT INTO post (id, user_id, shop_id, title, content, images, liked, created_at, updated_at)
                    WITH RECURSIVE d (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM d WHERE i < 999)
                    SELECT 1 + :batch * 1000 + i, i, i % 300, 't', 'c', '/imgs/blogs/1/a.jpg', 1 + (:batch * 31 + i) % 997, :batch, 0
                    FROM d
                    """).param("batch", batch).update();
        }
        jdbc.sql("INSERT INTO post_like (post_id, user_id, created_at) SELECT ?, id, -id FROM post WHERE id <= 20000")
                .param(POPULAR_POST)
                .update();
        jdbc.sql("ANALYZE TABLE post, post_like").query().listOfRows();
        // A filter that an earlier test has built lacks these rows.
        redis.delete(redis.keys("*"));
        // Building the filter reads rows too, which would be counted.
        await().atMost(Duration.ofMinutes(1)).until(() -> !knownIds.mightContain(987_654_321));
    }

    @Test
    void aPageOfFiftyTakesNoMoreStepsThanAPageOfTwo() {
        when(social.cards(any()))
                .thenAnswer(call -> call.<Collection<Long>>getArgument(0).stream()
                        .map(UserCard::blank)
                        .toList());
        Cost coldTwo = costOfHotPage(1, 2);
        Cost coldFifty = costOfHotPage(2, 50);
        publishWhatThePeersOwn();
        Cost warmTwo = costOfHotPage(1, 2);
        Cost warmFifty = costOfHotPage(2, 50);

        assertThat(coldFifty).isEqualTo(coldTwo).isEqualTo(new Cost(4, 8, 5));
        assertThat(warmFifty).isEqualTo(warmTwo).isEqualTo(new Cost(1, 3, 0));
    }

    @Test
    void listsAreReadFromAnIndexWithoutSorting() {
        PageQuery page = new PageQuery(2, 10);

        List<String> queries = statements.during(() -> {
            assertThat(listings.hot(Reader.GUEST, page)).hasSize(10);
            assertThat(listings.byAuthor(Reader.GUEST, 5, page, null)).hasSize(10);
            assertThat(listings.byShop(Reader.GUEST, 5, page, null)).hasSize(10);
            assertThat(listings.timeline(new TimelineQuery(List.of(5L), Position.startOf(50), 10)))
                    .hasSize(10);
        });

        assertThat(queries).hasSize(4).allSatisfy(query -> {
            Map<String, Object> plan =
                    jdbc.sql("EXPLAIN " + query).query().listOfRows().get(0);
            assertThat(plan.get("type")).isIn("ref", "range");
            assertThat(plan.get("Extra")).asString().contains("Using index").doesNotContain("filesort", "temporary");
        });
    }

    @Test
    void aTimelineReadsOldHistoryOnlyWhenItNeedsItAndMissesNothingWhereSpansMeet() {
        long now = clock.millis();
        List<Position> expected = new ArrayList<>();
        for (long days : List.of(2L, 30L, 365L)) {
            for (int millis = 1; millis >= -1; millis--) {
                Position post =
                        new Position(now - Duration.ofDays(days).toMillis() + millis, 200_000L + expected.size());
                jdbc.sql(
                                "INSERT INTO post (id, user_id, title, content, images, created_at, updated_at) VALUES (?, 999, '', '', '', ?, 0)")
                        .params(post.id(), post.time())
                        .update();
                expected.add(post);
            }
        }
        List<Long> authors = LongStream.range(900, 1_000).boxed().toList();
        long before = rowsRead();

        assertThat(listings.timeline(new TimelineQuery(authors, Position.START, 6)))
                .isEqualTo(expected.subList(0, 6));
        assertThat(rowsRead() - before).isLessThan(50);
        assertThat(listings.timeline(new TimelineQuery(authors, Position.START, 20)))
                .hasSize(20)
                .containsSequence(expected);
    }

    @Test
    void readingAPostWithManyLikesExaminesOnlyAFewRowsFromCold() {
        long before = rowsRead();

        assertThat(posts.one(new Reader(READER), POPULAR_POST).isLike()).isTrue();
        assertThat(likers.first(Reader.GUEST, POPULAR_POST))
                .extracting(ListedUser::id)
                .containsExactly(20_000L, 19_999L, 19_998L, 19_997L, 19_996L);

        assertThat(rowsRead() - before).isLessThan(50);
    }

    @Test
    void aPageBeforeAnOldPostReadsNoneOfTheNewerOnes() {
        long before = rowsRead();

        assertThat(listings.byShop(Reader.GUEST, 5, new PageQuery(null, 10), 10_006L))
                .hasSize(10)
                .allMatch(id -> id < 10_006);

        assertThat(rowsRead() - before).isLessThan(50);
    }

    @Test
    void aCachedPostThatLacksTheNewerFieldsIsLoadedAgain() {
        String key = generation.key(Post.KEY.name(77));
        redis.opsForValue().set(key, """
        {"id":77,"userId":76,"title":"t","content":"c","images":"","liked":1,"comments":0,"createdAt":0,"updatedAt":0}""");

        assertThat(posts.one(Reader.GUEST, 77).photos()).hasSize(1);
        assertThat(redis.opsForValue().get(key)).contains("\"version\":1");
    }

    /** As social-service and geo-service do for whatever they have been asked. */
    private void publishWhatThePeersOwn() {
        Map<String, String> values = new HashMap<>();
        for (long id = 0; id < 1_000; id++) {
            values.put(UserCard.KEY.name(id), JsonMapper.shared().writeValueAsString(UserCard.blank(id)));
            values.put(ShopCard.KEY.name(id), JsonMapper.shared().writeValueAsString(new ShopCard(id, "A shop", null)));
        }
        values.forEach((name, value) -> redis.opsForValue().set(generation.key(name), value));
        LongStream.of(READER + 1, READER + 2)
                .forEach(reader -> List.of(Followees.SET_KEY, Avoided.BLOCKED_KEY)
                        .forEach(key -> redis.opsForSet()
                                .add(generation.key(key.name(reader)), Long.toString(SetKey.PRESENT))));
    }

    /** Each page has a reader of its own, whose likes are as cold as its posts. */
    private Cost costOfHotPage(int current, int size) {
        long reader = READER + current;
        clearInvocations(social, geo);
        // A command or a pipeline takes the connection once, sends, and waits. The generation's own check is on a
        // timer.
        AtomicLong roundTrips = new AtomicLong();
        doAnswer(call -> {
                    if (StackWalker.getInstance()
                            .walk(frames -> frames.noneMatch(
                                    frame -> frame.getClassName().equals(Generation.class.getName())))) {
                        roundTrips.incrementAndGet();
                    }
                    return call.callRealMethod();
                })
                .when(redisConnections)
                .getConnection();
        List<String> queries = statements.during(() -> assertThat(
                        posts.list(new Reader(reader), listings.hot(new Reader(reader), new PageQuery(current, size))))
                .hasSize(size));
        return new Cost(
                queries.size(),
                roundTrips.get(),
                mockingDetails(social).getInvocations().size()
                        + mockingDetails(geo).getInvocations().size());
    }

    private long rowsRead() {
        return jdbc
                .sql("SHOW GLOBAL STATUS WHERE Variable_name IN ('Handler_read_next', 'Handler_read_prev')")
                .query((row, number) -> row.getLong("Value"))
                .list()
                .stream()
                .mapToLong(Long::longValue)
                .sum();
    }
}
