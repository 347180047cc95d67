package io.tandian.social.avoidance;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface AvoidanceMapper {

    @Insert(
            "INSERT INTO avoidance (user_id, kind, other_id, created_at) VALUES (#{userId}, #{kind}, #{otherId}, #{now})")
    void insert(long userId, Avoidance kind, long otherId, long now);

    @Delete("DELETE FROM avoidance WHERE user_id = #{userId} AND kind = #{kind} AND other_id = #{otherId}")
    void delete(long userId, Avoidance kind, long otherId);

    @Select("SELECT COUNT(*) FROM avoidance WHERE user_id = #{userId} AND kind = #{kind}")
    int count(long userId, Avoidance kind);

    @Select("""
            SELECT EXISTS (SELECT 1 FROM avoidance WHERE user_id = #{userId} AND kind = 'BLOCK' AND other_id = #{otherId}) AS blocking,
                EXISTS (SELECT 1 FROM avoidance WHERE user_id = #{userId} AND kind = 'MUTE' AND other_id = #{otherId}) AS muting,
                EXISTS (SELECT 1 FROM avoidance WHERE user_id = #{otherId} AND kind = 'BLOCK' AND other_id = #{userId}) AS blocked_by
            """)
    Stance findStance(long userId, long otherId);

    @Select("""
            SELECT other_id FROM avoidance WHERE user_id = #{userId} AND kind = 'BLOCK'
            UNION SELECT user_id FROM avoidance WHERE other_id = #{userId} AND kind = 'BLOCK'
            """)
    List<Long> findBlocked(long userId);

    @Select("SELECT other_id FROM avoidance WHERE user_id = #{userId} AND kind = 'MUTE'")
    List<Long> findMuted(long userId);

    @Select("""
            SELECT id, other_id,
                EXISTS (SELECT 1 FROM avoidance WHERE user_id = a.other_id AND kind = 'BLOCK' AND other_id = a.user_id)
                AND NOT EXISTS (SELECT 1 FROM avoidance WHERE user_id = a.user_id AND kind = 'BLOCK' AND other_id = a.other_id)
                AS only_blocked_by
            FROM avoidance a FORCE INDEX (in_order) WHERE user_id = #{userId} AND kind = #{kind} AND id < #{beforeId}
            ORDER BY id DESC LIMIT #{limit}
            """)
    List<Avoidances.Entry> findLatest(long userId, Avoidance kind, long beforeId, int limit);

    @Select("""
            (SELECT other_id FROM avoidance WHERE user_id = #{userId} LIMIT #{limit})
            UNION (SELECT user_id FROM avoidance WHERE other_id = #{userId} LIMIT #{limit})
            """)
    List<Long> findOthers(long userId, int limit);

    @Delete("DELETE FROM avoidance WHERE user_id = #{userId} AND kind IN ('BLOCK', 'MUTE') AND other_id = #{otherId}")
    void deleteBothKinds(long userId, long otherId);
}
