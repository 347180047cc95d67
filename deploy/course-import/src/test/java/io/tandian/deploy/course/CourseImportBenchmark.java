package io.tandian.deploy.course;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.deploy.local.Part;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Measures the figure in docs/migrating.md, and writes it to {@code target/import-benchmark.txt}. */
class CourseImportBenchmark extends ImportFixture {

    @Test
    void aHundredThousandUsersAMillionFollowsAndAHundredThousandPosts() throws Exception {
        sql(COURSE, """
                INSERT INTO tb_user (id, phone, nick_name, icon)
                WITH RECURSIVE d (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM d WHERE i < 999)
                SELECT 1 + a.i * 1000 + b.i, 13900000000 + a.i * 1000 + b.i, 'made up', '' FROM d a, d b WHERE a.i < 100
                """);
        sql(
                COURSE,
                "INSERT INTO tb_blog (id, user_id, title, images, content, liked) SELECT id, id, 't', '', REPEAT('字<br/>', 40), id % 99 FROM tb_user");
        for (int round = 0; round < 10; round++) {
            sql(
                    COURSE,
                    "INSERT INTO tb_follow (id, user_id, follow_user_id) SELECT id + 100000 * %1$d, id, 1 + (id * 7919 + 9973 * %1$d) %% 100000 FROM tb_user"
                            .formatted(round));
        }

        long start = System.nanoTime();
        String report = run(0);
        long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();

        assertThat(Long.parseLong(sql(Part.SOCIAL_SERVICE, "SELECT SUM(fans) FROM follow_tally")
                        .get(0)))
                .isGreaterThan(999_900);
        Files.writeString(Path.of("target", "import-benchmark.txt"), report + seconds + " s\n");
    }
}
