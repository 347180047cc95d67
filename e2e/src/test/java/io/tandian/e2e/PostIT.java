package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.User;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PostIT {

    private final User author = User.create();

    @Test
    void textComesBackExactlyAsTypedAndAnEmojiCountsAsOne() {
        String title = "👨‍👩‍👧".repeat(255);
        String content = " <script>alert('x')</script>\r\n\t\"\\ %s #{id} ${id} 好吃😋 ";

        JsonNode post = author.read(author.publish(Map.of("title", title, "content", content)));

        assertThat(post.path("title").asString()).isEqualTo(title);
        assertThat(post.path("content").asString()).isEqualTo(content);
    }

    @Test
    void aClientCannotSetTheAuthorACountOrATime() {
        JsonNode post = author.read(author.publish(Map.of(
                "id", 1, "userId", 999_999, "liked", 999_999, "comments", 7, "createTime", "2001-01-01T00:00:00")));

        assertThat(post.propertyNames())
                .containsExactlyInAnyOrder(
                        "id",
                        "userId",
                        "name",
                        "icon",
                        "title",
                        "content",
                        "images",
                        "liked",
                        "isLike",
                        "comments",
                        "createTime",
                        "updateTime",
                        "photos",
                        "following",
                        "version",
                        "edited",
                        "state");
        assertThat(post.path("userId").asLong()).isEqualTo(author.id());
        assertThat(post.path("liked").asInt()).isZero();
        assertThat(post.path("comments").asInt()).isZero();
        assertThat(post.path("createTime").asString()).matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d");
        assertThat(LocalDateTime.parse(post.path("createTime").asString())
                        .atZone(ZoneId.of("Asia/Shanghai"))
                        .toInstant())
                .isBetween(Instant.now().minusSeconds(60), Instant.now());
    }

    @Test
    void racingRepeatsOfAnIdempotencyKeyGiveOnePost() {
        Map<String, String> post = Map.of("title", "t", "content", "c", "images", author.upload(false));

        List<Long> ids = Race.of(20, i -> publishOnce(author, post).data().asLong());

        assertThat(author.call("GET /blog/of/me").ids()).hasSize(1).containsAll(ids);
        publishOnce(author, Map.of("title", "t", "content", "other")).assertRefused(409, "IDEMPOTENCY_CONFLICT");
        assertThat(publishOnce(User.create(), Map.of("title", "t", "content", "c"))
                        .data()
                        .asLong())
                .isNotIn(ids);
        author.delete(ids.get(0));
        assertThat(publishOnce(author, post).data().asLong()).isEqualTo(ids.get(0));
        assertThat(author.call("GET /blog/of/me").ids()).isEmpty();
    }

    @Test
    void anIdThatWasAskedForBeforeItExistedIsFoundOnceItDoes() {
        long next = author.publish() + 1;
        Request.of("GET /blog/" + next).send().assertRefused(404, "BLOG_NOT_FOUND");

        assertThat(author.publish()).isEqualTo(next);
        assertThat(author.read(next).path("id").asLong()).isEqualTo(next);
    }

    @Test
    void anEditChangesTheGivenFieldsAndMovesThePostBetweenShops() {
        long first = User.admin().openShop(1, 1);
        long second = User.admin().openShop(2, 2);
        long post = author.publish(Map.of("shopId", first));
        assertThat(Request.of("GET /blog/of/shop?id=" + first).ids()).containsExactly(post);

        author.call("PUT /blog/" + post)
                .json(Map.of("title", "New", "shopId", second))
                .data();

        assertThat(author.read(post).path("title").asString()).isEqualTo("New");
        assertThat(author.read(post).path("content").asString()).isEqualTo("Some words");
        assertThat(Request.of("GET /blog/of/shop?id=" + first).ids()).isEmpty();
        assertThat(Request.of("GET /blog/of/shop?id=" + second).ids()).containsExactly(post);
        author.call("PUT /blog/" + post).json(Map.of("shopId", 0)).data();
        assertThat(author.read(post).has("shopId")).isFalse();
    }

    @Test
    void anAdminMayDeleteAPostButNotEditIt() {
        long post = author.publish();

        User.admin()
                .call("PUT /blog/" + post)
                .json(Map.of("title", "New"))
                .send()
                .assertRefused(403, "NOT_OWNER");
        User.admin().delete(post);

        Request.of("GET /blog/" + post).send().assertRefused(404, "BLOG_NOT_FOUND");
    }

    @Test
    void listsArePagedNewestFirst() {
        List<Long> ids = Stream.generate(author::publish)
                .limit(12)
                .sorted(Comparator.reverseOrder())
                .toList();

        assertThat(author.call("GET /blog/of/me?&current=&size=").ids()).isEqualTo(ids.subList(0, 10));
        assertThat(Request.of("GET /blog/of/user?current=3&size=5&id=" + author.id())
                        .ids())
                .isEqualTo(ids.subList(10, 12));
        assertThat(author.call("GET /blog/of/me?current=3").ids()).isEmpty();
    }

    @Test
    void aNewNameAndIconShowOnOldPostsAndOtherFieldsStay() {
        long post = author.publish();
        author.read(post);
        String icon = author.upload(true);

        author.call("PUT /user/me")
                .json(Map.of("city", "杭州", "gender", 1, "birthday", "2000/2/29"))
                .data();
        author.call("PUT /user/me")
                .json(Map.of("nickName", "新名字😀", "icon", icon, "introduce", "<b>"))
                .data();

        assertThat(author.read(post).path("name").asString()).isEqualTo("新名字😀");
        assertThat(author.read(post).path("icon").asString()).isEqualTo(icon);
        await().untilAsserted(() -> assertThat(
                        author.call("GET /user/info/" + author.id()).data())
                .hasToString("{\"userId\":" + author.id()
                        + ",\"city\":\"杭州\",\"introduce\":\"<b>\",\"gender\":true,"
                        + "\"birthday\":\"2000-02-29\",\"hideBirthday\":false,\"personalized\":true,\"fans\":0,\"followee\":0,\"posts\":1,\"state\":\"live\",\"version\":3,"
                        + "\"blocking\":false,\"muting\":false}"));
    }

    @Test
    void aReplyNamesItsParentAndOutlivesIt() {
        User guest = User.create();
        long post = author.publish();
        long parent = guest.comment(post);
        long reply = guest.call("POST /blog/" + post + "/comments")
                .json(Map.of("content", "<i>同意</i>", "parentId", parent))
                .data()
                .asLong();

        author.call("DELETE /blog/comments/" + parent).data();

        JsonNode page = Request.of("GET /blog/" + post + "/comments").data();
        assertThat(Reply.ids(page.path("list"))).containsExactly(reply);
        assertThat(page.at("/list/0/parentId").asLong()).isEqualTo(parent);
        assertThat(page.at("/list/0/content").asString()).isEqualTo("<i>同意</i>");
        User.admin().call("DELETE /blog/comments/" + reply).data();
        assertThat(author.read(post).path("comments").asInt()).isZero();
    }

    private static Reply publishOnce(User user, Map<String, String> post) {
        return user.call("POST /blog")
                .header("Idempotency-Key", "the key")
                .json(post)
                .send();
    }
}
