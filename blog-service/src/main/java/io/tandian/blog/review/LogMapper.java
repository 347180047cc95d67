package io.tandian.blog.review;

import io.tandian.common.moderation.ModeratorActed;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface LogMapper {

    record Line(
            long id,
            long time,
            long moderatorId,
            ModeratorActed.Action action,
            String target,
            @Nullable String reason) {}

    @Insert("""
        INSERT IGNORE INTO moderation_log (action_id, moderator_id, action, target, reason, created_at)
        VALUES (#{id}, #{entry.moderatorId}, #{entry.action}, #{entry.target}, #{entry.reason}, #{entry.time})
        """)
    int insert(String id, ModeratorActed entry);

    @Select("""
        <script>
        SELECT id, created_at, moderator_id, action, target, reason FROM moderation_log
        WHERE #{beforeId} > id <if test="target != null">AND target = #{target}</if>
        ORDER BY id DESC LIMIT #{limit}
        </script>
        """)
    List<Line> findBefore(@Nullable String target, long beforeId, int limit);

    @Delete("DELETE FROM moderation_log WHERE created_at < #{before} LIMIT #{limit}")
    int deleteBefore(long before, int limit);
}
