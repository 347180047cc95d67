package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Crowd;
import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.User;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Counts stay exact when requests race, and none of the requests fails. */
class RaceIT {

    private final User author = User.create();
    private final User user = User.create();

    @ParameterizedTest
    @CsvSource({"50, 0", "51, 1"})
    void togglesByOneUserEndByTheirParity(int toggles, int likes) {
        long post = author.publish();

        Race.of(toggles, i -> user.call("PUT /blog/like/" + post).data());

        assertThat(user.read(post).path("liked").asInt()).isEqualTo(likes);
        assertThat(user.read(post).path("isLike").asBoolean()).isEqualTo(likes == 1);
        assertThat(Request.of("GET /blog/likes/" + post).ids()).isEqualTo(Collections.nCopies(likes, user.id()));
        assertThat(Sql.BLOG.number("SELECT COUNT(*) FROM post_like WHERE post_id = ?", post))
                .isEqualTo(likes);
    }

    @Test
    void twoHundredUsersLikingAtOnceGiveTwoHundred() {
        long post = author.publish();
        List<User> likers = User.create(200);

        List<Integer> counts = Race.of(
                200,
                i -> likers.get(i)
                        .call("PUT /blog/like/" + post)
                        .data()
                        .path("liked")
                        .asInt());

        assertThat(counts)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(1, 200).boxed().toList());
        assertThat(likers.get(199).read(post).path("isLike").asBoolean()).isTrue();
        assertThat(Request.of("GET /blog/hot").data().at("/0/liked").asInt()).isEqualTo(200);
        assertThat(Request.of("GET /blog/likes/" + post).ids()).hasSize(5);
    }

    @Test
    void fiftyFollowsGiveOneRowAndOneFan() {
        Race.of(50, i -> user.call("PUT /follow/" + author.id() + "/true").data());

        assertThat(Sql.SOCIAL.number("SELECT COUNT(*) FROM follow WHERE followee_id = ?", author.id()))
                .isOne();
        assertThat(info(author).path("fans").asInt()).isOne();
        assertThat(info(user).path("followee").asInt()).isOne();
    }

    @Test
    void twoUsersWhoFollowAndUnfollowEachOtherDoNotDeadlock() {
        List<User> pair = List.of(user, author);

        Race.of(
                40,
                i -> pair.get(i % 2)
                        .call("PUT /follow/" + pair.get(1 - i % 2).id() + "/" + (i % 4 < 2))
                        .data());

        boolean following =
                user.call("GET /follow/or/not/" + author.id()).data().asBoolean();
        assertThat(info(author).path("fans").asInt()).isEqualTo(following ? 1 : 0);
    }

    @Test
    void racingFollowsStopAtTenThousand() {
        Crowd crowd = Crowd.of(10_008);
        crowd.first(9_998).beFollowedBy(user);

        List<Integer> statuses = Race.of(
                10,
                i -> user.call("PUT /follow/" + (crowd.lastId() - i) + "/true")
                        .send()
                        .status());

        assertThat(statuses)
                .containsOnly(200, 409)
                .filteredOn(status -> status == 200)
                .hasSize(2);
        assertThat(info(user).path("followee").asInt()).isEqualTo(10_000);
        user.call("PUT /follow/" + crowd.firstId() + "/true").data();
        assertThat(user.call("GET /follow/common/" + user.id() + "?current=200").ids())
                .hasSize(50);
        assertThat(user.feed()).isEmpty();
    }

    @Test
    void racingDeletesOfACommentCountOnce() {
        long post = author.publish();
        long comment = user.comment(post);
        user.comment(post);

        Race.of(10, i -> user.call("DELETE /blog/comments/" + comment).send());

        assertThat(user.read(post).path("comments").asInt()).isOne();
    }

    private JsonNode info(User of) {
        return user.call("GET /user/info/" + of.id()).data();
    }
}
