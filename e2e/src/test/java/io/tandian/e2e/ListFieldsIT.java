package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.User;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A list is enough to draw its screen. */
class ListFieldsIT {

    private final User admin = User.admin();
    private final User author = User.create();
    private final User reader = User.create();

    @Test
    void everyListOfPostsHasTheShopsNameThePhotosAndWhetherIFollowTheAuthor() {
        long shop = admin.openShop(11, 11);
        String image = author.upload(false);
        long post = author.publish(Map.of("shopId", shop, "images", image));
        reader.follow(author);

        for (String route : List.of(
                "/blog/" + post, "/blog/of/user?id=" + author.id(), "/blog/of/shop?id=" + shop, "/blog/of/follow")) {
            // Twice: first from the owners, and then from Redis.
            for (int round = 0; round < 2; round++) {
                JsonNode card = reader.call("GET " + route).data().findParent("title");
                assertThat(card.path("shopName").asString()).isEqualTo("A shop");
                assertThat(card.path("photos")).hasToString("[{\"path\":\"%s\",\"width\":600,\"height\":300}]", image);
                assertThat(card.path("following").asBoolean()).isTrue();
            }
        }
        assertThat(Request.of("GET /blog/" + post).data().required("following").asBoolean())
                .isFalse();
        assertThat(author.read(post).required("following").asBoolean()).isFalse();
    }

    @Test
    void aRenamedOrDeletedShopAndAnUnfollowShowInTheNextRead() {
        long shop = admin.openShop(11, 12);
        long post = author.publish(Map.of("shopId", shop));
        reader.follow(author);
        reader.read(post);

        admin.call("PUT /shop").json(Map.of("id", shop, "name", "Renamed")).data();
        assertThat(reader.call("GET /blog/of/follow")
                        .data()
                        .at("/list/0/shopName")
                        .asString())
                .isEqualTo("Renamed");

        admin.call("DELETE /shop/" + shop).data();
        reader.unfollow(author);
        JsonNode seen = reader.read(post);
        assertThat(seen.has("shopName")).isFalse();
        assertThat(seen.path("shopId").asLong()).isEqualTo(shop);
        assertThat(seen.required("following").asBoolean()).isFalse();
    }

    @Test
    void everyListOfUsersSaysWhoFollowsWhom() {
        User fan = User.create();
        User idol = User.create();
        long post = author.publish();
        fan.follow(reader);
        reader.follow(idol);
        for (User user : List.of(idol, fan)) {
            user.like(post, true);
            user.follow(author);
            author.follow(user);
        }

        for (String route : List.of(
                "/blog/likes/" + post, "/follow/followers/" + author.id(), "/follow/following/" + author.id())) {
            assertThat(relationsIn(reader.call("GET " + route)))
                    .containsExactlyInAnyOrder(idol.id() + " true false", fan.id() + " false true");
        }
        assertThat(relationsIn(reader.call("GET /follow/common/" + author.id())))
                .containsExactly(idol.id() + " true false");
        assertThat(relationsIn(Request.of("GET /blog/likes/" + post)))
                .hasSize(2)
                .allMatch(user -> user.endsWith(" false false"));
    }

    @Test
    void aReplyNamesWhomItAnswersOnAnyPageUntilThatCommentIsDeleted() {
        long post = author.publish();
        long question = reader.comment(post);
        reader.call("PUT /user/me").json(Map.of("nickName", "Asker")).data();
        author.call("POST /blog/" + post + "/comments")
                .json(Map.of("content", "An answer", "parentId", question))
                .data();
        JsonNode firstPage =
                Request.of("GET /blog/" + post + "/comments?size=1").data();
        Request secondPage = Request.of("GET /blog/" + post + "/comments?size=1&cursor="
                + firstPage.path("cursor").asString());

        assertThat(firstPage.at("/list/0").has("replyToName")).isFalse();
        assertThat(secondPage.data().at("/list/0/replyToName").asString()).isEqualTo("Asker");

        reader.call("DELETE /blog/comments/" + question).data();
        assertThat(secondPage.data().at("/list/0").propertyNames())
                .contains("parentId")
                .doesNotContain("replyToName");
    }

    @Test
    void aListGoesOnFromAPostEvenIfItIsGone() {
        long shop = admin.openShop(11, 13);
        List<Long> posts = Stream.generate(() -> author.publish(Map.of("shopId", shop)))
                .limit(5)
                .toList();
        author.delete(posts.get(3));
        author.publish(Map.of("shopId", shop));

        for (String route : List.of("/blog/of/me?", "/blog/of/user?id=" + author.id(), "/blog/of/shop?id=" + shop)) {
            assertThat(author.call("GET " + route + "&size=2&current=2&before=" + posts.get(3))
                            .ids())
                    .containsExactly(posts.get(2), posts.get(1));
            assertThat(author.call("GET " + route + "&before=" + posts.get(0)).ids())
                    .isEmpty();
            assertThat(author.call("GET " + route + "&before=").ids()).hasSize(5);
        }
    }

    @Test
    void aProfileCountsLivePosts() {
        Request info = reader.call("GET /user/info/" + author.id());
        await().until(() -> info.data().path("posts").asLong(-1) == 0);

        long first = author.publish();
        author.publish();
        await().until(() -> info.data().path("posts").asLong() == 2);

        author.delete(first);
        await().until(() -> info.data().path("posts").asLong() == 1);
    }

    private static List<String> relationsIn(Request list) {
        return list.data().findParents("nickName").stream()
                .map(user -> user.path("id") + " " + user.required("following") + " " + user.required("followsMe"))
                .toList();
    }
}
