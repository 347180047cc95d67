package io.tandian.blog.export;

import io.tandian.platform.userdata.ExportQueries;
import io.tandian.platform.userdata.ExportRoute;
import java.time.Clock;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What a user wrote and did here. It holds no words of anybody else's. */
@Configuration(proxyBeanMethods = false)
@Import(ExportRoute.class)
class ExportSections {

    private static final Map<String, String> QUERIES = Map.of(
            "posts", """
            SELECT id, id, shop_id AS shopId, rating, title, content, images, liked, comments, LOWER(state) AS state, reason,
                created_at AS createTime, updated_at AS updateTime
            FROM post JOIN (SELECT id FROM post FORCE INDEX (by_author)
                WHERE user_id = :user AND deleted = FALSE AND id > :after ORDER BY id LIMIT :limit) page USING (id)
            ORDER BY 1
            """,
            "comments", """
            SELECT id, id, post_id AS blogId, parent_id AS parentId, content, LOWER(state) AS state, reason, created_at AS createTime
            FROM post_comment FORCE INDEX (by_author) WHERE user_id = :user AND id > :after ORDER BY 1 LIMIT :limit
            """,
            "likes", """
            SELECT post_id, post_id AS blogId, created_at AS createTime
            FROM post_like FORCE INDEX (by_user) WHERE user_id = :user AND post_id > :after ORDER BY 1 LIMIT :limit
            """,
            "withdrawn-likes", """
            SELECT post_id, post_id AS blogId, first_liked_at AS createTime, withdrawn_at AS withdrawTime
            FROM withdrawn_like WHERE user_id = :user AND post_id > :after ORDER BY 1 LIMIT :limit
            """,
            "not-interested", """
            SELECT post_id, post_id AS blogId, created_at AS createTime
            FROM dismissal WHERE user_id = :user AND post_id > :after ORDER BY 1 LIMIT :limit
            """,
            "reports", """
            SELECT id, target, reason, text, created_at AS createTime
            FROM report FORCE INDEX (one_per_reporter) WHERE reporter_id = :user AND id > :after ORDER BY 1 LIMIT :limit
            """,
            // The last two have no id, so they are paged by their time, with a checksum to break ties.
            // A copy that only a report keeps is left out, since it would tell of the report.
            "earlier-versions", """
            SELECT n, target, version, content, written_at AS createTime
            FROM content_version JOIN (SELECT written_at * 1000000 + CRC32(CONCAT(target, version)) % 999999 + 1 AS n, target, version
                FROM content_version WHERE author_id = :user AND expires_at > report_until) numbered USING (target, version)
            WHERE n > :after ORDER BY n LIMIT :limit
            """,
            "uploads", """
            SELECT * FROM (SELECT created_at * 1000000 + CRC32(path) % 999999 + 1 AS n, path, created_at AS createTime
                FROM image FORCE INDEX (PRIMARY)
                WHERE path LIKE CONCAT('/imgs/blogs/', :user, '/%') AND path NOT LIKE '/imgs/blogs/%/%/%' AND expires_at IS NULL) numbered
            WHERE n > :after ORDER BY n LIMIT :limit
            """);

    @Bean
    ExportQueries exportQueries(JdbcClient jdbc, Clock clock) {
        return new ExportQueries(jdbc, clock, QUERIES);
    }
}
