package io.tandian.blog.moderation;

import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ReportMapper {

    /** A report, with how many users have reported its target. */
    record Listed(
            long reviewId,
            long version,
            String reason,
            @Nullable String text,
            long createdAt,
            long reporters) {}

    @Select("SELECT id FROM report WHERE reporter_id = #{reporterId} AND target = #{target} AND version = #{version}")
    Optional<Long> findId(long reporterId, String target, long version);

    @Insert("""
        INSERT INTO report (reporter_id, target, version, review_id, reason, text, created_at)
        VALUES (#{reporterId}, #{report.target}, #{version}, #{reviewId}, #{report.reason}, #{report.text}, #{now})
        """)
    void insert(long reporterId, NewReport report, long version, long reviewId, long now);

    /** The latest few of each entry, newest first. */
    @Select("""
        <script>
        SELECT r.review_id, r.version, r.reason, r.text, r.created_at, tally.reporters
        FROM (SELECT id, ROW_NUMBER() OVER (PARTITION BY review_id ORDER BY id DESC) AS place FROM report
              WHERE review_id IN <foreach collection="reviewIds" item="id" open="(" separator="," close=")">#{id}</foreach>) latest
        JOIN report r ON r.id = latest.id
        JOIN (SELECT review_id, COUNT(DISTINCT reporter_id) AS reporters FROM report
              WHERE review_id IN <foreach collection="reviewIds" item="id" open="(" separator="," close=")">#{id}</foreach>
              GROUP BY review_id) tally ON tally.review_id = r.review_id
        WHERE #{each} >= latest.place ORDER BY r.id DESC
        </script>
        """)
    List<Listed> findLatest(List<Long> reviewIds, int each);

    /** One that nobody has answered stays. */
    @Delete(
            "DELETE FROM report WHERE created_at < #{before} AND NOT EXISTS (SELECT 1 FROM review WHERE review.id = report.review_id) LIMIT #{limit}")
    int deleteBefore(long before, int limit);

    @Update("UPDATE report SET text = NULL WHERE reporter_id = #{reporterId} AND text IS NOT NULL LIMIT #{limit}")
    int clearTexts(long reporterId, int limit);
}
