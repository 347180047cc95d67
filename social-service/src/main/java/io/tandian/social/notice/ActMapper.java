package io.tandian.social.notice;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ActMapper {

    String OF_NOTICE = " user_id = #{key.userId} AND kind = #{key.kind} AND subject = #{key.subject} ";
    String BY_ACTORS =
            " AND actor_id IN <foreach collection='actorIds' item='id' open='(' separator=',' close=')'>#{id}</foreach>";

    record Act(long actorId, long id, boolean stands, long version) {}

    record Found(long userId, NoticeKind kind, long subject, long actorId) {
        NoticeKey key() {
            return new NoticeKey(userId, kind, subject);
        }
    }

    @Select("<script>SELECT actor_id, id, stands, version FROM notice_act FORCE INDEX (PRIMARY) WHERE" + OF_NOTICE
            + BY_ACTORS + "</script>")
    List<Act> find(NoticeKey key, Collection<Long> actorIds);

    /** An act keeps the time at which it got its id. The order of the assignments matters: the first sees the stored id. */
    @Insert("""
            <script>
            INSERT INTO notice_act (user_id, kind, subject, actor_id, id, stands, version, created_at, post_id, post_author_id, text, action, target)
            VALUES <foreach collection="acts" item="act" separator=",">
                (#{key.userId}, #{key.kind}, #{key.subject}, #{act.actorId}, #{act.id}, #{act.stands}, #{act.version}, #{details.time},
                #{details.postId}, #{details.postAuthorId}, #{details.text}, #{details.action}, #{details.target})
            </foreach>
            ON DUPLICATE KEY UPDATE created_at = IF(id = 0, VALUES(created_at), created_at),
                id = VALUES(id), stands = VALUES(stands), version = VALUES(version), text = VALUES(text)
            </script>
            """)
    void store(NoticeKey key, List<Act> acts, ActDetails details);

    @Insert("""
            INSERT INTO notice_group (user_id, kind, subject, standing, last_id)
            VALUES (#{key.userId}, #{key.kind}, #{key.subject}, #{change}, #{lastId})
            ON DUPLICATE KEY UPDATE standing = standing + #{change}, last_id = GREATEST(last_id, #{lastId})
            """)
    void count(NoticeKey key, long change, long lastId);

    @Delete("DELETE FROM notice_group WHERE" + OF_NOTICE + "AND standing = 0")
    void deleteGroupIfEmpty(@Param("key") NoticeKey key);

    @Delete("<script>DELETE FROM notice_act WHERE" + OF_NOTICE + BY_ACTORS + "</script>")
    void delete(NoticeKey key, Collection<Long> actorIds);

    @Select(
            "SELECT subject FROM notice_act FORCE INDEX (by_actor) WHERE actor_id = #{followerId} AND user_id = #{userId} AND kind = 'FOLLOW'")
    Optional<Long> findDayOfFollow(long userId, long followerId);

    @Select("SELECT user_id, kind, subject, actor_id FROM notice_act WHERE created_at < #{before} LIMIT #{limit}")
    List<Found> findOlder(long before, int limit);

    @Select("SELECT user_id, kind, subject, actor_id FROM notice_act WHERE actor_id = #{actorId} LIMIT #{limit}")
    List<Found> findBy(long actorId, int limit);

    /** The users with an unread act by this one, or an unread reply under one of this one's posts. */
    @Select("""
            SELECT user_id FROM notice_act a JOIN notice_box b USING (user_id) WHERE a.actor_id = #{userId} AND a.id > b.read_through
            UNION SELECT user_id FROM notice_act a JOIN notice_box b USING (user_id)
            WHERE a.post_author_id = #{userId} AND a.kind = 'REPLY' AND a.id > b.read_through
            """)
    List<Long> findAffectedByUser(long userId);

    @Select(
            "SELECT DISTINCT user_id FROM notice_act WHERE post_author_id = #{authorId} AND kind = 'REPLY' AND post_id = #{postId}")
    List<Long> findRepliedToOn(long authorId, long postId);

    @Delete("DELETE FROM notice_act WHERE user_id = #{userId} LIMIT #{limit}")
    int deleteAllFor(long userId, int limit);

    @Delete("DELETE FROM notice_group WHERE user_id = #{userId} LIMIT #{limit}")
    int deleteGroupsFor(long userId, int limit);

    @Select("""
            SELECT user_id, kind, subject, actor_id FROM notice_act
            WHERE post_author_id = #{authorId} AND kind IN ('COMMENT', 'REPLY') AND post_id = #{postId} LIMIT #{limit}
            """)
    List<Found> findCommentsOn(long authorId, long postId, int limit);
}
