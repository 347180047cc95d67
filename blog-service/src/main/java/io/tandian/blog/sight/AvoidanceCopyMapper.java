package io.tandian.blog.sight;

import io.tandian.common.social.AvoidanceChanged;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface AvoidanceCopyMapper {

    /** The order of the assignments matters: all but the last still see the stored revision. */
    @Insert("""
            INSERT INTO avoidance_copy (user_id, other_id, blocking, muting, revision)
            VALUES (#{userId}, #{otherId}, #{blocking}, #{muting}, #{revision})
            ON DUPLICATE KEY UPDATE blocking = IF(revision < #{revision}, #{blocking}, blocking),
                muting = IF(revision < #{revision}, #{muting}, muting), revision = GREATEST(revision, #{revision})
            """)
    void merge(AvoidanceChanged change);

    @Select("""
            SELECT other_id FROM avoidance_copy WHERE user_id = #{userId} AND blocking
            UNION SELECT user_id FROM avoidance_copy WHERE other_id = #{userId} AND blocking
            """)
    Set<Long> findBlocked(long userId);

    @Select("SELECT other_id FROM avoidance_copy WHERE user_id = #{userId} AND muting")
    Set<Long> findMuted(long userId);

    @Delete("DELETE FROM avoidance_copy WHERE user_id = #{userId} LIMIT #{limit}")
    int deleteBy(long userId, int limit);

    @Delete("DELETE FROM avoidance_copy WHERE other_id = #{userId} LIMIT #{limit}")
    int deleteOf(long userId, int limit);
}
