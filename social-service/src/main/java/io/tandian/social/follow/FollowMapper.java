package io.tandian.social.follow;

import io.tandian.common.social.Follow;
import io.tandian.common.social.Follower;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface FollowMapper {

    /** One end of a follow, with the follow's own id, by which lists are paged. */
    record Link(long followId, long userId) {}

    String IDS = "<foreach collection='ids' item='id' open='(' separator=',' close=')'>#{id}</foreach>";

    /** {@link Visibility#USER_SQL} for this schema, where a suspended user is in one of two tables. */
    String IN_SIGHT = """
             AND (#{reader.moderator} OR (item.user_id NOT IN (${avoided.blockedInSql()})
                AND NOT EXISTS (SELECT 1 FROM banned_user WHERE user_id = item.user_id)
                AND NOT EXISTS (SELECT 1 FROM leaving_user WHERE user_id = item.user_id)))
            """;

    /** Creates and locks the tallies. The ids must rise, so that two users who follow each other cannot deadlock. */
    @Insert("""
            <script>
            INSERT INTO follow_tally (user_id) VALUES <foreach collection="ids" item="id" separator=",">(#{id})</foreach>
            ON DUPLICATE KEY UPDATE user_id = user_id
            </script>
            """)
    void lockTallies(@Param("ids") List<Long> ids);

    @Update("""
            UPDATE follow_tally SET
              fans = fans + IF(user_id = #{followeeId}, #{change}, 0),
              followees = followees + IF(user_id = #{followerId}, #{change}, 0),
              version = version + IF(user_id = #{followerId}, 1, 0)
            WHERE user_id IN (#{followerId}, #{followeeId})
            """)
    void count(long followerId, long followeeId, int change);

    @Select("SELECT fans, followees, version FROM follow_tally WHERE user_id = #{userId}")
    Optional<FollowTally> findTally(long userId);

    @Insert("INSERT INTO follow (follower_id, followee_id, created_at) VALUES (#{followerId}, #{followeeId}, #{now})")
    void insert(long followerId, long followeeId, long now);

    @Delete("DELETE FROM follow WHERE follower_id = #{followerId} AND followee_id = #{followeeId}")
    void delete(long followerId, long followeeId);

    @Select("SELECT COUNT(*) FROM follow WHERE follower_id = #{followerId} AND followee_id = #{followeeId}")
    boolean exists(long followerId, long followeeId);

    @Select("SELECT followee_id FROM follow WHERE follower_id = #{followerId}")
    List<Long> findFolloweeIds(long followerId);

    @Select(
            "SELECT * FROM (SELECT id, follower_id AS user_id FROM follow FORCE INDEX (followers) WHERE followee_id = #{userId}) item"
                    + " WHERE id < #{beforeId}" + IN_SIGHT + "ORDER BY id DESC LIMIT #{limit}")
    List<Link> findLatestFollowers(Reader reader, Avoided avoided, long userId, long beforeId, int limit);

    @Select(
            "SELECT * FROM (SELECT id, followee_id AS user_id FROM follow FORCE INDEX (followees) WHERE follower_id = #{userId}) item"
                    + " WHERE id < #{beforeId}" + IN_SIGHT + "ORDER BY id DESC LIMIT #{limit}")
    List<Link> findLatestFollowees(Reader reader, Avoided avoided, long userId, long beforeId, int limit);

    /** A page of those of the users who are in sight. The ids are written into the SQL, as binding 10,000 is slow. */
    @Select("SELECT user_id FROM (SELECT id AS user_id FROM account WHERE id IN (${ids})) item WHERE TRUE" + IN_SIGHT
            + "ORDER BY user_id LIMIT #{limit} OFFSET #{offset}")
    List<Long> findVisible(Reader reader, Avoided avoided, String ids, int offset, int limit);

    /** One statement, so that each follow and its follower's version are from the same instant. */
    @Select("""
            SELECT f.id, f.follower_id, t.version
            FROM follow f FORCE INDEX (followers) STRAIGHT_JOIN follow_tally t ON t.user_id = f.follower_id
            WHERE f.followee_id = #{authorId} AND f.id > #{after} AND f.id <= #{upTo}
            ORDER BY f.id LIMIT #{limit}
            """)
    List<Follower> findFollowers(long authorId, long after, long upTo, int limit);

    @Select("""
            SELECT id FROM (
              SELECT id, ROW_NUMBER() OVER (ORDER BY id) AS n FROM (
                SELECT id FROM follow FORCE INDEX (followers)
                WHERE followee_id = #{authorId} AND id > #{after} ORDER BY id LIMIT #{rows}
              ) slice
            ) numbered WHERE n % #{every} = 0 ORDER BY id
            """)
    List<Long> findEveryNthFollowId(long authorId, long after, int every, int rows);

    @Select("""
        <script>
        SELECT follower_id FROM follow FORCE INDEX (one_per_pair) WHERE followee_id = #{userId}
        AND follower_id IN <foreach collection="candidates" item="id" open="(" separator="," close=")">#{id}</foreach>
        </script>
        """)
    Set<Long> findFollowersAmong(long userId, Collection<Long> candidates);

    @Select("""
            SELECT follower_id, followee_id, created_at FROM follow FORCE INDEX (followees)
            WHERE follower_id = #{userId} ORDER BY id DESC LIMIT #{limit}
            """)
    List<Follow> findLatestFollows(long userId, int limit);

    @Select("""
            (SELECT follower_id FROM follow WHERE followee_id = #{userId} LIMIT #{limit})
            UNION (SELECT followee_id FROM follow WHERE follower_id = #{userId} LIMIT #{limit})
            """)
    List<Long> findNeighbours(long userId, int limit);

    /** Takes the follows between a user and the others off the others' tallies. */
    @Update("""
            <script>
            UPDATE follow_tally t
                LEFT JOIN follow sent ON sent.follower_id = t.user_id AND sent.followee_id = #{userId}
                LEFT JOIN follow received ON received.follower_id = #{userId} AND received.followee_id = t.user_id
            SET t.fans = t.fans - (received.id IS NOT NULL), t.followees = t.followees - (sent.id IS NOT NULL),
                t.version = t.version + (sent.id IS NOT NULL)
            WHERE t.user_id IN
            """ + IDS + "</script>")
    void uncountOthers(long userId, List<Long> ids);

    @Delete("<script>DELETE FROM follow WHERE followee_id = #{userId} AND follower_id IN " + IDS + "</script>")
    int deleteFollowers(long userId, List<Long> ids);

    @Delete("<script>DELETE FROM follow WHERE follower_id = #{userId} AND followee_id IN " + IDS + "</script>")
    int deleteFollowees(long userId, List<Long> ids);

    @Update("""
            UPDATE follow_tally SET fans = fans - #{fans}, followees = followees - #{followees}, version = version + (#{followees} > 0)
            WHERE user_id = #{userId}
            """)
    void uncount(long userId, int fans, int followees);
}
