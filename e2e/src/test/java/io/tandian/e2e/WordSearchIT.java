package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.User;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WordSearchIT {

    private final User admin = User.admin();
    private final User user = User.create();
    private final String word = "w" + user.id() + "w";

    @Test
    void aPostIsFoundByItsCurrentWordsUntilItIsDeleted() {
        long shop = admin.openShop(110, 20);
        long named = user.publish(Map.of("title", word + " 龍井蝦仁"));
        long described = user.publish(Map.of("content", "这里的龙井虾仁很好 " + word, "shopId", shop));
        String search = "/search/posts?q=" + word + "+虾仁";

        assertFinds(search, named, described);
        assertFinds(search + "&sortBy=newest", described, named);
        assertFinds(search + "&shopId=" + shop, described);
        assertThat(Request.of("GET " + search).data().path("marks"))
                .map(JsonNode::asString)
                .contains("蝦仁", "虾仁");

        user.call("PUT /blog/" + named).json(Map.of("title", word + " 东坡肉")).data();
        user.delete(described);
        assertFinds("/search/posts?q=" + word + "+東坡肉", named);
        assertFinds(search);
    }

    @Test
    void postsThatAreOutOfSightLeaveNoPageShort() {
        long wanted = User.create().publish(Map.of("title", word));
        User noisy = User.create();
        IntStream.range(0, 8).forEach(i -> noisy.publish(Map.of("title", word)));
        await().until(() ->
                Request.of("GET /search/posts?q=" + word).data().path("list").size() == 9);

        user.setMuted(noisy, true);

        assertThat(Reply.ids(
                        user.call("GET /search/posts?size=1&q=" + word).data().path("list")))
                .containsExactly(wanted);
    }

    @Test
    void aUserIsFoundByANameThatIsStoredAsOneLine() {
        user.call("PUT /user/me").json(Map.of("nickName", "Zoë\n\u202E" + word)).data();

        assertFinds("/search/users?q=zoe+" + word, user.id());
        assertThat(user.call("GET /user/me").data().path("nickName").asString()).isEqualTo("Zoë " + word);
    }

    @Test
    void shopsAreFoundNearestFirstAndACityKeepsSearchesAndRankedListsToItself() {
        long west = open(110, "甲" + word + "市");
        long east = open(111, "乙" + word);
        String search = "/search/shops?q=美食+西溪+" + word;

        assertFinds(search + "&x=110&y=21", west, east);
        assertFinds(search + "&x=111&y=21", east, west);
        assertFinds(search + "&city=甲" + word, west);
        assertFinds(search + "&typeId=2");
        assertThat(Request.of("GET /shop/cities").data().findValuesAsString("name"))
                .contains("乙" + word);

        long post = user.publish(Map.of("shopId", east));
        user.publish(Map.of("shopId", west));
        assertFinds("/feed/trending?city=乙" + word, post);
        assertFinds("/feed/for-you?city=乙" + word, post);
    }

    private long open(double x, String city) {
        return admin.call("POST /shop")
                .json(Map.of("name", word + "(西溪店)", "typeId", 1, "x", x, "y", 21, "city", city))
                .data()
                .asLong();
    }

    private static void assertFinds(String address, Long... ids) {
        await().untilAsserted(() -> assertThat(
                        Request.of("GET " + address + "&size=1").idsOnAllPages())
                .containsExactly(ids));
    }
}
