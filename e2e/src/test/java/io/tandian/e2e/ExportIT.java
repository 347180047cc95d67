package io.tandian.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatObject;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.User;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ExportIT {

    private final User user = User.create();

    @Test
    void itHoldsAllOfTheUsersDataAndNobodyElsesPrivateData() {
        User friend = User.create();
        User pest = User.create();
        String photo = user.upload(false);
        long post = user.publish(Map.of("title", "<script>alert(1)</script>", "content", "第一版", "images", photo));
        user.call("PUT /blog/" + post).json(Map.of("content", "好吃 & 便宜")).data();
        friend.call("POST /blog/" + post + "/comments")
                .json(Map.of("content", "Somebody else's words"))
                .data();
        friend.report("blog:" + post);
        Sql.BLOG.run(
                "INSERT INTO post_like (post_id, user_id, created_at) SELECT 800000000 + n, ?, 0 FROM " + Sql.NUMBERS
                        + " WHERE n <= 200",
                user.id());
        long comment = user.comment(post);
        user.call("PUT /user/me")
                .json(Map.of("birthday", "2000-01-02", "gender", true))
                .data();
        user.follow(friend);
        user.setBlocked(pest, true);
        user.call("POST /user/sign").data();

        Map<String, byte[]> files = user.call("GET /user/export").send().unzipped();
        Sql.BLOG.run("DELETE FROM post_like WHERE user_id = ?", user.id());

        Function<String, JsonNode> section = name -> JsonMapper.shared().readTree(files.get(name + ".json"));
        assertThatObject(section.apply("profile").get(0))
                .returns(user.phone(), row -> row.path("phone").asString())
                .returns("2000-01-02", row -> row.path("birthday").asString())
                .returns("true", row -> row.path("gender").toString());
        assertThat(section.apply("posts").findValuesAsString("content")).containsExactly("好吃 & 便宜");
        assertThat(section.apply("earlier-versions").at("/0/content").asString())
                .contains("第一版");
        assertThat(Reply.ids(section.apply("comments"))).containsExactly(comment);
        assertThat(section.apply("likes").findValuesAsString("blogId"))
                .hasSize(200)
                .doesNotHaveDuplicates();
        assertThat(section.apply("follows").at("/0/userId").asLong()).isEqualTo(friend.id());
        assertThat(section.apply("blocks").at("/0/userId").asLong()).isEqualTo(pest.id());
        assertThat(section.apply("sign-ins").at("/0/date").asString()).matches("\\d{4}-\\d\\d-\\d\\d");
        assertThat(section.apply("reports")).isEmpty();
        String name = photo.replace("/imgs/blogs/", "photos/");
        assertThat(files.get(name))
                .isEqualTo(Request.of("GET " + photo).send().response().body());
        assertThat(new String(files.get("index.html"), UTF_8))
                .contains("&lt;script&gt;", "好吃 &amp; 便宜", "src=\"" + name)
                .doesNotContain("<script", "://");
        assertThat(files.values())
                .map(bytes -> new String(bytes, UTF_8))
                .allSatisfy(text -> assertThat(text).doesNotContain(friend.phone(), pest.phone(), "else's words"));
    }

    @Test
    void aFailureIsARefusalAtFirstAndACutConnectionLater() {
        IntStream.range(0, 30)
                .forEach(i -> user.publish(Map.of(
                        "content",
                        Stream.generate(() -> UUID.randomUUID().toString())
                                .limit(50)
                                .collect(Collectors.joining()))));

        withoutTable("post_like", () -> user.call("GET /user/export").send().assertRefused(503, "UNAVAILABLE"));
        withoutTable(
                "dismissal",
                () -> assertThatThrownBy(user.call("GET /user/export")::send).hasCauseInstanceOf(IOException.class));
    }

    private static void withoutTable(String table, Runnable check) {
        Sql.BLOG.run("RENAME TABLE " + table + " TO away");
        try {
            check.run();
        } finally {
            Sql.BLOG.run("RENAME TABLE away TO " + table);
        }
    }
}
