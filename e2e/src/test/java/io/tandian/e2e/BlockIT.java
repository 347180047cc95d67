package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatObject;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BlockIT {

    private final User blocker = User.create();
    private final User other = User.create();

    @Test
    void aBlockEndsBothFollowsAndStopsEveryActInBothDirections() {
        long hostPost = User.create().publish();
        Map<User, Long> posts = Map.of(blocker, blocker.publish(), other, other.publish());
        Map<User, Long> comments = Map.of(blocker, blocker.comment(hostPost), other, other.comment(hostPost));
        blocker.follow(other);
        other.follow(blocker);

        blocker.setBlocked(other, true);
        blocker.setBlocked(other, true);

        Map.of(blocker, other, other, blocker).forEach((actor, target) -> {
            assertThat(actor.feed()).isEmpty();
            assertThatObject(actor.info(actor))
                    .returns(0, info -> info.path("fans").asInt())
                    .returns(0, info -> info.path("followee").asInt());
            actor.call("PUT /blog/like/" + posts.get(target) + "/true").send().assertRefused(404, "BLOG_NOT_FOUND");
            actor.call("DELETE /blog/" + posts.get(target)).send().assertRefused(404, "BLOG_NOT_FOUND");
            actor.call("POST /blog/" + posts.get(target) + "/comments")
                    .json(Map.of("content", "x"))
                    .send()
                    .assertRefused(404, "BLOG_NOT_FOUND");
            actor.call("POST /blog/" + hostPost + "/comments")
                    .json(Map.of("content", "x", "parentId", comments.get(target)))
                    .send()
                    .assertRefused(400, "PARENT_NOT_FOUND");
            assertThat(actor.call("GET /blog/" + hostPost + "/comments?").idsOnAllPages())
                    .containsExactly(comments.get(actor));
            assertThat(actor.read(hostPost).path("comments").asInt()).isEqualTo(2);
        });
        blocker.call("PUT /follow/" + other.id() + "/true").send().assertRefused(409, "USER_BLOCKED");
        other.call("PUT /follow/" + blocker.id() + "/true").send().assertRefused(404, "USER_NOT_FOUND");
        assertThat(blocker.info(other).path("blocking").asBoolean()).isTrue();

        blocker.setBlocked(other, false);

        assertThat(other.call("GET /blog/of/user?id=" + blocker.id()).ids()).containsExactly(posts.get(blocker));
        assertThat(other.call("GET /blog/" + hostPost + "/comments?").idsOnAllPages())
                .hasSize(2);
        assertThat(other.feed()).isEmpty();
    }

    @Test
    void twoHundredRacesOfABlockAgainstAFollowNeverLeaveBoth() {
        for (int race = 0; race < 200; race++) {
            Request block = blocker.call("PUT /user/block/" + other.id() + "/true");
            Request follow = race % 2 == 0
                    ? other.call("PUT /follow/" + blocker.id() + "/true")
                    : blocker.call("PUT /follow/" + other.id() + "/true");

            List<Integer> statuses =
                    Race.of(2, runner -> (runner == 0 ? block : follow).send().status());

            assertThat(statuses.get(0)).isEqualTo(200);
            assertThat(statuses.get(1)).isIn(200, 404, 409);
            assertThat(Sql.SOCIAL.number(
                            "SELECT (SELECT COUNT(*) FROM follow WHERE follower_id IN (?, ?)) + fans + followees FROM follow_tally WHERE user_id = ?",
                            blocker.id(),
                            other.id(),
                            blocker.id()))
                    .isZero();
            blocker.setBlocked(other, false);
        }
    }

    @Test
    void pagesAreFullPastARunOfBlockedOrMutedEntries() {
        User friend = User.create();
        long shop = User.admin().openShop(41, -41);
        long wanted = friend.publish(Map.of("shopId", shop));
        List<Long> unwanted = Stream.generate(() -> other.publish(Map.of("shopId", shop)))
                .limit(Tandian.INBOX_CAP + 5)
                .toList();
        List.of(friend, other).forEach(blocker::follow);

        blocker.setMuted(other, true);
        assertThat(blocker.feed()).containsExactly(wanted);
        assertThat(blocker.call("GET /blog/of/shop?id=" + shop).ids())
                .isSubsetOf(unwanted)
                .hasSize(10);
        Tandian.wipeRedis();
        assertThat(blocker.feed()).containsExactly(wanted);
        blocker.setMuted(other, false);
        assertThat(blocker.feed()).hasSize(unwanted.size() + 1);

        other.setBlocked(blocker, true);
        assertThat(blocker.call("GET /blog/of/shop?size=1&id=" + shop).ids()).containsExactly(wanted);
    }

    @Test
    void blocksAndMutesCanAlwaysBeFoundAndUndone() {
        User banned = User.create();
        List.of(other, banned).forEach(user -> blocker.setMuted(user, true));
        blocker.setBlocked(banned, true);
        other.setBlocked(blocker, true);
        User.admin().setBanned(banned, true);

        List<JsonNode> muted = blocker.call("GET /user/muted?size=1").allPages();

        assertThat(muted).map(user -> user.path("id").asLong()).containsExactly(banned.id(), other.id());
        assertThat(muted).map(user -> user.path("nickName").asString()).containsOnly("");
        List.of(other, banned).forEach(user -> blocker.setMuted(user, false));
        blocker.setBlocked(banned, false);
        assertThat(List.of("muted", "blocked"))
                .allSatisfy(list -> assertThat(
                                blocker.call("GET /user/" + list + "?").allPages())
                        .isEmpty());
    }

    @Test
    void oneselfAnUnknownUserAndTheTenThousandAndFirstAreRefused() {
        Sql.SOCIAL.run(
                "INSERT INTO avoidance (user_id, kind, other_id, created_at) SELECT ?, 'BLOCK', 900000000 + n, 0 FROM "
                        + Sql.NUMBERS + " WHERE n <= 10000",
                blocker.id());
        blocker.follow(other);

        blocker.call("PUT /user/mute/" + blocker.id() + "/true").send().assertRefused(400, "AVOID_SELF");
        blocker.call("PUT /user/mute/987654321/true").send().assertRefused(404, "USER_NOT_FOUND");
        blocker.call("PUT /user/block/" + other.id() + "/true").send().assertRefused(409, "BLOCK_LIMIT");
        assertThat(blocker.call("GET /follow/following/" + blocker.id() + "?").idsOnAllPages())
                .containsExactly(other.id());
    }

    @Test
    void aBlockHoldsWhileSocialServiceIsFrozenAndRedisLacksIt() {
        long post = blocker.publish();
        other.read(post);
        blocker.setBlocked(other, true);
        await().until(() ->
                Sql.BLOG.number("SELECT COUNT(*) FROM avoidance_copy WHERE user_id = ?", blocker.id()) == 1);
        Tandian.STACK.freeze(Part.SOCIAL_SERVICE);
        try {
            other.call("GET /blog/" + post).send().assertRefused(404, "BLOG_NOT_FOUND");
        } finally {
            Tandian.STACK.thaw(Part.SOCIAL_SERVICE);
        }
    }
}
