package io.tandian.social.export;

import io.tandian.platform.userdata.ExportQueries;
import io.tandian.platform.userdata.ExportRoute;
import java.time.Clock;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A user's account and whom they follow or avoid. Of another user it holds the id, and the name if their profile is in sight. */
@Configuration(proxyBeanMethods = false)
@Import(ExportRoute.class)
class ExportSections {

    private static final Map<String, String> QUERIES = Map.of(
            "profile",
            """
            SELECT a.id, a.id, a.phone, a.nick_name AS nickName, a.icon, p.city, p.introduce, p.gender,
                CAST(p.birthday AS CHAR) AS birthday, p.hide_birthday AS hideBirthday, p.personalized, a.created_at AS createTime,
                w.nick_name AS withheldNickName, w.icon AS withheldIcon, w.city AS withheldCity, w.introduce AS withheldIntroduce
            FROM account a LEFT JOIN profile p ON p.user_id = a.id LEFT JOIN withheld_profile w ON w.user_id = a.id
            WHERE a.id = :user
            """,
            "follows",
            withNames("SELECT id, followee_id AS other_id, created_at FROM follow WHERE follower_id = :user"),
            "blocks",
            withNames("SELECT id, other_id, created_at FROM avoidance WHERE user_id = :user AND kind = 'BLOCK'"),
            "mutes",
            withNames("SELECT id, other_id, created_at FROM avoidance WHERE user_id = :user AND kind = 'MUTE'"),
            // The other notices hold only what other users did and wrote.
            "moderation-notices",
            """
            SELECT id, LOWER(action) AS action, target, text AS reason, created_at AS createTime
            FROM notice_act FORCE INDEX (in_order) WHERE user_id = :user AND kind = 'MODERATION' AND id > :after ORDER BY id LIMIT :limit
            """,
            "sessions",
            """
            SELECT id, device, created_at AS createTime, ended_at AS endTime
            FROM login FORCE INDEX (by_user) WHERE user_id = :user AND id > :after ORDER BY id LIMIT :limit
            """);

    @Bean
    ExportQueries exportQueries(JdbcClient jdbc, Clock clock) {
        return new ExportQueries(jdbc, clock, QUERIES);
    }

    private static String withNames(String links) {
        return """
            SELECT link.id, link.other_id AS userId, a.nick_name AS nickName, link.created_at AS createTime
            FROM (%s AND id > :after ORDER BY id LIMIT :limit) link
                LEFT JOIN account a ON a.id = link.other_id AND NOT a.hidden
                    AND NOT EXISTS (SELECT 1 FROM banned_user WHERE user_id = a.id)
                    AND NOT EXISTS (SELECT 1 FROM leaving_user WHERE user_id = a.id)
                    AND (NOT EXISTS (SELECT 1 FROM avoidance WHERE user_id = a.id AND kind = 'BLOCK' AND other_id = :user)
                        OR EXISTS (SELECT 1 FROM avoidance WHERE user_id = :user AND kind = 'BLOCK' AND other_id = a.id))
            ORDER BY link.id
            """.formatted(links);
    }
}
