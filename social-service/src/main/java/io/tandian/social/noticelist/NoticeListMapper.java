package io.tandian.social.noticelist;

import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.visibility.Visibility;
import io.tandian.social.notice.NoticeKind;
import java.util.Collection;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

/** A notice is there while one of its acts stands and is in sight, and its id is the highest of theirs. */
@Mapper
interface NoticeListMapper {

    record Box(long userId, long readThrough, long lastId, long revision) {}

    /** A notice without its acts. {@code standing} counts those too that are out of sight. */
    record Head(NoticeKind kind, long subject, long id, long standing) {}

    record Shown(
            NoticeKind kind,
            long subject,
            long id,
            long actorId,
            long time,
            @Nullable Long postId,
            @Nullable String text,
            ModeratorActed.@Nullable Action action,
            @Nullable String target) {}

    record OutOfSight(NoticeKind kind, long subject, long acts) {}

    /** {@link Visibility#of} for the actor of an act named {@code a}. It binds moderators too, since these are their own notices. */
    String ACTOR_IN_SIGHT = """
             NOT EXISTS (SELECT 1 FROM banned_user WHERE user_id = a.actor_id)
            AND NOT EXISTS (SELECT 1 FROM leaving_user WHERE user_id = a.actor_id)
            AND NOT EXISTS (SELECT 1 FROM avoidance WHERE user_id = #{userId} AND kind IN ('BLOCK', 'MUTE') AND other_id = a.actor_id)
            AND NOT EXISTS (SELECT 1 FROM avoidance WHERE user_id = a.actor_id AND kind = 'BLOCK' AND other_id = #{userId})
            """;

    /** The same for the post that it is on. */
    String POST_IN_SIGHT = """
             NOT EXISTS (SELECT 1 FROM authored_post WHERE user_id = a.post_author_id AND post_id = a.post_id AND (deleted OR NOT live))
            AND NOT EXISTS (SELECT 1 FROM banned_user WHERE user_id = a.post_author_id)
            AND NOT EXISTS (SELECT 1 FROM leaving_user WHERE user_id = a.post_author_id)
            AND NOT EXISTS (SELECT 1 FROM avoidance WHERE user_id = #{userId} AND kind = 'BLOCK' AND other_id = a.post_author_id)
            AND NOT EXISTS (SELECT 1 FROM avoidance WHERE user_id = a.post_author_id AND kind = 'BLOCK' AND other_id = #{userId})
            """;

    /** The whole key is named, or MySQL would sort all of a notice's acts where the subject is not a constant. */
    String LATEST_FIRST = " ORDER BY a.user_id DESC, a.kind DESC, a.subject DESC, a.stands DESC, a.id DESC ";

    @Select("""
            <script>
            SELECT user_id, read_through, last_id, revision FROM notice_box WHERE user_id IN
            <foreach collection="ids" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>
            """)
    List<Box> findBoxes(@Param("ids") Collection<Long> ids);

    /** The notices whose ids lie between the two, latest first. It takes one step for each shared notice above the lower. */
    @Select("""
            <script>
            SELECT * FROM (<foreach collection="kinds" item="kind" separator="UNION ALL"><choose>
                <when test="kind.shared">
                (SELECT g.kind, g.subject, (SELECT a.id FROM notice_act a FORCE INDEX (in_notice)
                        WHERE a.user_id = #{userId} AND a.kind = #{kind} AND a.subject = g.subject AND a.stands = TRUE AND
            """ + ACTOR_IN_SIGHT + LATEST_FIRST + """
                        LIMIT 1) AS id, g.standing
                FROM notice_group g WHERE g.user_id = #{userId} AND g.kind = #{kind} AND g.last_id > #{afterId}
                    AND NOT EXISTS (SELECT 1 FROM authored_post
                        WHERE g.kind = 'LIKE' AND user_id = g.user_id AND post_id = g.subject AND (deleted OR NOT live))
                HAVING id > #{afterId} AND #{beforeId} > id ORDER BY id DESC LIMIT #{limit})
                </when>
                <otherwise>
                (SELECT a.kind, a.subject, a.id, 1 AS standing FROM notice_act a FORCE INDEX (in_order)
                WHERE a.user_id = #{userId} AND a.kind = #{kind} AND a.id > #{afterId} AND #{beforeId} > a.id AND a.stands AND
            """ + ACTOR_IN_SIGHT + "AND" + POST_IN_SIGHT + """
                ORDER BY a.id DESC LIMIT #{limit})
                </otherwise>
            </choose></foreach>) notices ORDER BY id DESC LIMIT #{limit}
            </script>
            """)
    List<Head> findHeads(long userId, List<NoticeKind> kinds, long afterId, long beforeId, int limit);

    /** The latest acts in sight of each notice. */
    @Select("""
            <script>
            <foreach collection="heads" item="head" separator="UNION ALL">
            (SELECT a.kind, a.subject, a.id, a.actor_id, a.created_at, a.post_id,
                IF(a.kind = 'LIKE', (SELECT title FROM post_title WHERE user_id = a.user_id AND post_id = a.post_id), a.text) AS text,
                a.action, a.target
            FROM notice_act a FORCE INDEX (in_notice)
            WHERE a.user_id = #{userId} AND a.kind = #{head.kind} AND a.subject = #{head.subject} AND a.stands = TRUE AND
            """ + ACTOR_IN_SIGHT + LATEST_FIRST + "LIMIT #{limit})</foreach></script>")
    List<Shown> findLatestActs(long userId, List<Head> heads, int limit);

    /** It starts from the users who are out of sight, so that it need not read every like of a popular post. */
    @Select("""
            <script>
            SELECT a.kind, a.subject, COUNT(*) FROM notice_act a JOIN (
                SELECT user_id AS id FROM banned_user UNION SELECT user_id FROM leaving_user WHERE erase_at IS NOT NULL
                UNION SELECT user_id FROM erased_user WHERE due_at IS NOT NULL
                UNION SELECT other_id FROM avoidance WHERE user_id = #{userId}
                UNION SELECT user_id FROM avoidance WHERE other_id = #{userId} AND kind = 'BLOCK') unseen ON unseen.id = a.actor_id
            WHERE a.user_id = #{userId} AND a.stands = TRUE
                AND (<foreach collection="heads" item="head" separator="OR">(a.kind = #{head.kind} AND a.subject = #{head.subject})</foreach>)
            GROUP BY a.kind, a.subject
            </script>
            """)
    List<OutOfSight> countOutOfSight(long userId, List<Head> heads);
}
