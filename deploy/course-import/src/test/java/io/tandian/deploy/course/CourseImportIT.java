package io.tandian.deploy.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import io.tandian.deploy.local.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CourseImportIT extends ImportFixture {

    private static final String REDIS = "127.0.0.1:" + STACK.port(Part.REDIS);
    private static final RedisCommands<String, String> COMMANDS =
            RedisClient.create("redis://" + REDIS).connect().sync();

    private String[] everything;

    @BeforeEach
    void fillADirtyCourse() throws IOException {
        Stream.of(
                        "tb_user (id, phone, nick_name, icon) VALUES (1, '13900000001', '一', '/imgs/blogs/a.jpg'), "
                                + "(2, '13900000002', '', NULL), (3, '13900000001', 'twin', ''), (9, '13900000009', '九', '/imgs/icons/9.png')",
                        "tb_user_info (user_id, city, gender, birthday) VALUES (1, '杭州', 1, '2000-02-29'), (404, '', 0, NULL)",
                        "tb_follow (id, user_id, follow_user_id) VALUES (1, 2, 1), (2, 9, 1), (3, 2, 1), (4, 1, 1), (5, 1, 404), (6, 1, 9)",
                        "tb_shop_type (id, name, sort) VALUES (3, '茶馆', 1)",
                        "tb_shop (id, name, type_id, x, y) VALUES (1, 'a', 3, 120.1, 30.3), (2, 'b', 3, 30.3, 120.1), (3, 'c', 3, 500, 30)",
                        "tb_blog (id, shop_id, user_id, title, images, content, liked) VALUES "
                                + "(4, 1, 1, '😀', 'http://old:8080/imgs/blogs/7/b.jpg,https://elsewhere/x.jpg', 'a<br/>\\r\\nb<BR>c<i>', 10), "
                                + "(5, 404, 2, 't', '/imgs/blogs/../../secret,/imgs/blogs/gone.jpg', 'c', NULL), (6, 1, 404, 't', '', 'c', 0)",
                        "tb_blog_comments (id, user_id, blog_id, parent_id, answer_id, content, status) VALUES (1, 2, 4, 0, 0, 'x', 0), "
                                + "(2, 1, 4, 1, 0, 'y', NULL), (3, 1, 5, 1, 1, 'z', 1), (4, 1, 4, 0, 0, 'hidden', 2), (5, 1, 6, 0, 0, 'w', 0)")
                .forEach(rows -> sql(COURSE, "INSERT INTO " + rows));
        COMMANDS.flushall();
        COMMANDS.zadd("blog:liked:4", 2_000.0, "2", 1_000.0, "9", 3_000.0, "404");
        COMMANDS.sadd("blog:liked:5", "1");
        List.of(0, 27, 30).forEach(bit -> COMMANDS.setbit("sign:1:202602", bit, 1));
        COMMANDS.setbit("user:sign:9202612", 30, 1);
        Files.createDirectories(scratch.resolve("imgs/blogs/7"));
        Files.writeString(scratch.resolve("imgs/blogs/a.jpg"), "a");
        Files.writeString(scratch.resolve("imgs/blogs/7/b.jpg"), "b");
        everything = new String[] {
            "--redis", REDIS, "--images", scratch.resolve("imgs").toString()
        };
    }

    @Test
    void dirtyDataIsMendedOrSkippedByTheStatedRules() throws Exception {
        COMMANDS.set("tandian:0123456789:post:{4}", "null");
        COMMANDS.set("tandian:login:x", "a login");

        String report = run(0, everything);

        assertThat(report.replaceAll(" +", " "))
                .contains(
                        "tb_user 4 3 1",
                        "tb_follow 6 3 3",
                        "skipped 1: it repeats an earlier follow",
                        "tb_blog 3 2 1",
                        "likers 4 3 1");
        assertThat(sql(Part.SOCIAL_SERVICE, "SELECT id, phone, nick_name, created_at FROM account WHERE id < 3"))
                .containsExactly("1|13900000001|一|1641888347000", "2|13900000002|user_2|1641888347000");
        assertThat(sql(Part.SOCIAL_SERVICE, "SELECT * FROM profile")).containsExactly("1|杭州|null|1|2000-02-29|0|1");
        assertThat(sql(Part.SOCIAL_SERVICE, "SELECT * FROM follow_tally"))
                .containsExactly("1|2|1|1", "2|0|1|1", "9|1|1|1");
        assertThat(sql(Part.GEO_SERVICE, "SELECT id, name FROM shop_type")).containsExactly("3|茶馆");
        assertThat(sql(Part.GEO_SERVICE, "SELECT id, x, y, (SELECT latest FROM shop_revision) FROM shop ORDER BY id"))
                .containsExactly("1|120.1|30.3|2", "2|120.1|30.3|2");
        assertThat(sql(
                        Part.BLOG_SERVICE,
                        "SELECT id, shop_id, title, content, liked, liked_base, comments FROM post ORDER BY id"))
                .containsExactly("4|1|😀|a\nb\nc<i>|10|8|2", "5|null|t|c|1|0|1");
        assertThat(sql(Part.BLOG_SERVICE, "SELECT id, parent_id FROM post_comment ORDER BY id"))
                .containsExactly("1|null", "2|1", "3|null");
        assertThat(sql(Part.BLOG_SERVICE, "SELECT * FROM post_like ORDER BY created_at"))
                .containsExactly("5|1|0", "4|9|1000", "4|2|2000");
        assertThat(sql(Part.BLOG_SERVICE, "SELECT images FROM post WHERE id = 4"))
                .containsExactly("/imgs/blogs/7/b.jpg,https://elsewhere/x.jpg");
        assertThat(sql(Part.BLOG_SERVICE, "SELECT * FROM post_image ORDER BY post_id"))
                .containsExactly("0|/imgs/blogs/a.jpg", "4|/imgs/blogs/7/b.jpg");
        assertThat(images().resolve("imported/blogs/7/b.jpg")).hasContent("b");
        assertThat(sql(Part.STATS_SERVICE, "SELECT user_id, month, days FROM sign_month"))
                .containsExactly("1|2026-02-01|" + (1 | 1 << 27), "9|2026-12-01|" + (1 << 30));
        assertThat(COMMANDS.keys("tandian:*")).containsExactly("tandian:login:x");
    }

    @Test
    void aRunThatIsKilledHalfwayAndRunAgainEqualsACleanOne() throws Exception {
        run(0, everything);
        List<String> clean = everythingStored();
        startEmpty();
        fillADirtyCourse();

        try (Connection blocker = STACK.database(Part.BLOG_SERVICE);
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute(
                    "INSERT INTO post_comment (id, post_id, user_id, content, created_at) VALUES (2, 0, 0, '', 0)");
            Process importer = launch(everything);
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> !sql(Part.BLOG_SERVICE, "SELECT id FROM post").isEmpty());
            importer.destroyForcibly().waitFor();
            assertThat(everythingStored()).isNotEqualTo(clean);
        }
        run(0, everything);

        assertThat(everythingStored()).isEqualTo(clean);
    }

    @Test
    void aSecondRunCanAddThePhotosAndTheLikers() throws Exception {
        assertThat(run(0)).contains("need --redis", "need --images");

        run(0, everything);

        assertThat(sql(Part.BLOG_SERVICE, "SELECT LEFT(images, 19), liked, liked_base FROM post WHERE id = 4"))
                .containsExactly("/imgs/blogs/7/b.jpg|10|8");
    }

    @Test
    void shopsThatASecondRunMendsOrAddsGetNewRevisions() throws Exception {
        sql(COURSE, "UPDATE tb_shop SET images = 'http://old:8080/imgs/blogs/7/b.jpg' WHERE id = 1");
        run(0);
        sql(COURSE, "UPDATE tb_shop SET x = 120 WHERE id = 3");

        run(0, everything);

        assertThat(sql(
                        Part.GEO_SERVICE,
                        "SELECT id, revision, latest FROM shop, (SELECT latest FROM shop_revision) r ORDER BY id"))
                .containsExactly("1|3|5", "2|2|5", "3|5|5");
    }

    @Test
    void aWrongArgumentIsNamedWithoutItsValue() throws Exception {
        assertThat(run(1, "--password=sesame"))
                .contains("--password", "COURSE_MYSQL_PASSWORD")
                .doesNotContain("sesame");
        assertThat(run(1, "--redis", "127.0.0.1:99999")).contains("--redis").doesNotContain("Exception");
    }

    @Test
    void aDryRunReportsAndWritesNothing() throws Exception {
        List<String> before = everythingStored();

        assertThat(run(0, "--dry-run", "--redis", REDIS))
                .containsPattern("tb_follow +6 +3 +3")
                .contains("nothing was written");

        assertThat(everythingStored()).isEqualTo(before);
    }

    @Test
    void aTargetWithSomeoneElseInItIsRefusedUntouched() throws Exception {
        sql(
                Part.SOCIAL_SERVICE,
                "INSERT INTO account (id, phone, nick_name, icon, created_at) VALUES (1, '13800000000', 'admin', '', 0)");
        List<String> before = everythingStored();

        assertThat(run(1, everything)).contains("already holds account 1").doesNotContain("13800000000");

        assertThat(everythingStored()).isEqualTo(before);
    }
}
