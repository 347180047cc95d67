package io.tandian.e2e;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Crowd;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The pool holds other tests' posts too, so these look at where their own posts stand. */
@Order(2) // Before other tests give a post hundreds of likes, which would rightly lead every list.
class RankingIT {

    private static final String FOR_YOU = "GET /feed/for-you";

    /** People who like the posts of two authors of their own. */
    private record Group(List<User> authors, List<Long> likedPosts) {

        static Group create() {
            List<User> authors = User.create(2);
            List<Long> posts = IntStream.range(0, 5)
                    .mapToObj(i -> authors.get(i % 2).publish())
                    .toList();
            User.create(2).forEach(member -> posts.forEach(post -> member.like(post, true)));
            return new Group(authors, posts);
        }

        User newMember() {
            User member = User.create();
            likedPosts.forEach(post -> member.like(post, true));
            return member;
        }

        List<Long> publishFresh() {
            return Stream.concat(authors.stream(), authors.stream())
                    .map(User::publish)
                    .toList();
        }
    }

    @Test
    void afterFiveLikesEachGroupsNewUserGetsThatGroupsFreshPostsFirst() {
        Group one = Group.create();
        Group other = Group.create();
        List<Long> freshOfOne = one.publishFresh();
        List<Long> freshOfOther = other.publishFresh();
        awaitRanked(freshOfOther.get(3));

        JsonNode pageOfOne = one.newMember().call(FOR_YOU + "?size=4").data().path("list");

        assertThat(Reply.ids(pageOfOne)).hasSameElementsAs(freshOfOne);
        assertThat(pageOfOne)
                .allSatisfy(post -> assertThat(post.path("why").asString()).isEqualTo("author"));
        assertThat(firstPage(other.newMember(), 4)).hasSameElementsAs(freshOfOther);
    }

    @Test
    void aScrollOfFiveHundredDuringChangesRepeatsNoPostAndShowsNoDeletedOne() {
        publishInBulk(Crowd.of(600).firstId(), 600, 1, "LIVE");
        List<User> writers = User.create(6);
        Map<Long, User> doomed = writers.stream().collect(toMap(User::publish, identity()));
        awaitRanked(Collections.max(doomed.keySet()));
        User reader = User.create();

        JsonNode page = reader.call(FOR_YOU + "?size=2").data();
        List<Long> seen = new ArrayList<>(Reply.ids(page.path("list")));
        doomed.keySet().removeAll(seen);
        long likedMeanwhile = doomed.keySet().iterator().next();
        reader.like(likedMeanwhile, true);
        doomed.forEach((post, author) -> {
            if (post != likedMeanwhile) {
                author.delete(post);
            }
        });
        while (page.has("cursor")) {
            writers.get(0).like(writers.get(1).publish(), true);
            page = reader.call(
                            FOR_YOU + "?size=50&cursor=" + page.path("cursor").asString())
                    .data();
            assertThat(page.path("list").size() == 50 || !page.has("cursor"))
                    .as("only the last page is short")
                    .isTrue();
            seen.addAll(Reply.ids(page.path("list")));
        }

        assertThat(seen)
                .hasSizeGreaterThanOrEqualTo(500)
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(doomed.keySet());
        assertThat(bytesKeptFor(reader)).isBetween(500L, 4_096L);
    }

    @Test
    void hundredsOfPostsThatAreOutOfSightLeaveAScrollItsLength() {
        User reader = User.create();
        publishInBulk(Crowd.of(600).firstId(), 600, 1, "LIVE");
        List<User> muted = User.create(5);
        muted.forEach(author -> reader.setMuted(author, true));
        List<User> banned = User.create(5);
        User moderator = User.moderator();
        banned.forEach(author -> moderator.setBanned(author, true));
        Stream.concat(muted.stream(), banned.stream()).forEach(author -> publishInBulk(author.id(), 1, 30, "LIVE"));
        publishInBulk(Crowd.of(300).firstId(), 300, 1, "HELD");
        awaitRanked(User.create().publish());

        await().untilAsserted(() -> {
            assertThat(Request.of("GET /feed/trending?size=50").idsOnAllPages()).hasSizeGreaterThanOrEqualTo(500);
            assertThat(reader.call(FOR_YOU + "?size=50").idsOnAllPages()).hasSizeGreaterThanOrEqualTo(500);
        });
    }

    @Test
    void withRedisEmptiedAScrollAsksToStartAgainAndTasteAndDismissalsAreBack() {
        Group group = Group.create();
        List<Long> fresh = group.publishFresh();
        User spare = User.create();
        List<Long> dismissed = Stream.generate(spare::publish).limit(12).toList();
        awaitRanked(dismissed.get(11));
        User reader = group.newMember();
        dismissed.forEach(post -> dismiss(reader, post, true));
        String cursor = reader.call(FOR_YOU).data().path("cursor").asString();

        Tandian.wipeRedis();

        reader.call(FOR_YOU + "?cursor=" + cursor).send().assertRefused(409, "SCROLL_EXPIRED");
        List<Long> scroll = reader.call(FOR_YOU + "?size=50").idsOnAllPages();
        assertThat(scroll.subList(0, 4)).hasSameElementsAs(fresh);
        assertThat(scroll).doesNotContainAnyElementsOf(dismissed);
    }

    @Test
    void readingAScrollAgainKeepsItsOrderAndWhatWasLikedMeanwhile() {
        awaitRanked(Group.create().publishFresh().get(3));
        User reader = User.create();
        JsonNode page = reader.call(FOR_YOU + "?size=5").data();
        List<Long> ids = Reply.ids(page.path("list"));
        reader.like(ids.get(0), true);

        JsonNode again = reader.call(
                        FOR_YOU + "?size=5&cursor=" + page.path("top").asString())
                .data();

        assertThat(Reply.ids(again.path("list"))).isEqualTo(ids);
        assertThat(again.at("/list/0/isLike").asBoolean()).isTrue();
        assertThat(firstPage(reader, 4))
                .as("a new scroll starts with what was not shown")
                .doesNotContainAnyElementsOf(ids);
    }

    @Test
    void notInterestedTakesAPostOutOfBothListsUntilItIsUndone() {
        long post = User.create().publish();
        awaitRanked(post);
        User reader = User.create();

        dismiss(reader, post, true);
        dismiss(reader, post, true);
        assertThat(reader.call("GET /feed/trending?size=50").idsOnAllPages()).doesNotContain(post);
        assertThat(firstPage(reader, 1)).doesNotContain(post);

        dismiss(reader, post, false);
        assertThat(reader.call(FOR_YOU + "?size=50").idsOnAllPages()).contains(post);
    }

    @Test
    void withPersonalizationOffAReaderGetsWhatAGuestGets() {
        Group group = Group.create();
        awaitRanked(group.publishFresh().get(3));
        User reader = group.newMember();
        assertThat(reader.call("GET /user/info/" + reader.id())
                        .data()
                        .path("personalized")
                        .asBoolean())
                .isTrue();
        String personalCursor =
                reader.call(FOR_YOU + "?size=1").data().path("cursor").asString();

        reader.call("PUT /user/me").json(Map.of("personalized", false)).data();

        // Guests share one order for a second at a time.
        await().untilAsserted(() -> assertThat(firstPage(reader, 10))
                .isEqualTo(Reply.ids(Request.of(FOR_YOU).data().path("list"))));
        assertThat(reader.call(FOR_YOU).data().path("list"))
                .allSatisfy(post -> assertThat(post.path("why").asString()).isIn("trending", "new"));
        User.create().call(FOR_YOU + "?cursor=" + personalCursor).send().assertRefused(409, "SCROLL_EXPIRED");
    }

    @Test
    void aLikeThatIsGivenAgainKeepsItsFirstTime() {
        User fan = User.create();
        long renewed = User.create().publish();
        long likedOnce = User.create().publish();
        long newest = User.create().publish();
        fan.like(renewed, true);
        Sql.BLOG.run("UPDATE post_like SET created_at = 1 WHERE post_id = ?", renewed);
        fan.like(renewed, false);
        fan.like(renewed, true);
        fan.like(renewed, false);
        fan.like(renewed, true);
        fan.like(likedOnce, true);

        await().untilAsserted(() -> assertThat(
                        Request.of("GET /feed/trending?size=50").idsOnAllPages())
                .containsSubsequence(likedOnce, newest, renewed));
    }

    @Test
    void theOperatorRetrainsAndSeesWhatCameOfIt() {
        int port = Tandian.STACK.managementPort(Part.FEED_SERVICE);

        assertThat(Request.of("POST /actuator/ranking")
                        .json("{}")
                        .to(port)
                        .send()
                        .status())
                .isEqualTo(204);

        JsonNode model = await().until(
                        () -> Request.of("GET /actuator/ranking")
                                .to(port)
                                .send()
                                .json(),
                        status -> !status.path("training").asBoolean());
        assertThat(model.at("/lastAttempt/outcome").asString("")).isIn("ADOPTED", "NOT_BETTER", "TOO_FEW_LIKES");
        assertThat(model.at("/weights/AGE").isNumber()).isTrue();
        Tandian.redis(redis -> redis.del("tandian:ranking-model"));
    }

    /** They are an hour old, so that they stand behind the posts that the tests look at. */
    private static void publishInBulk(long firstAuthorId, int authors, int postsEach, String state) {
        Sql.BLOG.run(
                "INSERT INTO post (user_id, title, content, images, state, created_at, updated_at) SELECT ? + n % ?, 't', 'c', '', ?, ?, ? FROM "
                        + Sql.NUMBERS + " WHERE n <= ?",
                firstAuthorId,
                authors,
                state,
                System.currentTimeMillis() - 3_600_000,
                System.currentTimeMillis(),
                authors * postsEach);
    }

    private static void awaitRanked(long post) {
        await().untilAsserted(() -> assertThat(
                        Request.of("GET /feed/trending?size=50").idsOnAllPages())
                .contains(post));
    }

    private static List<Long> firstPage(User reader, int size) {
        return Reply.ids(reader.call(FOR_YOU + "?size=" + size).data().path("list"));
    }

    private static void dismiss(User reader, long post, boolean dismissed) {
        reader.call("PUT /feed/not-interested/" + post + "/" + dismissed).data();
    }

    private static long bytesKeptFor(User reader) {
        return Tandian.redis(redis -> Stream.of("taste", "personalized", "shown", "followees")
                .flatMap(name -> redis.keys("*:" + name + ":{" + reader.id() + "}").stream())
                .mapToLong(redis::memoryUsage)
                .sum());
    }
}
