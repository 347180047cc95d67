package io.tandian.stats.visit;

import java.time.LocalDate;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface VisitMapper {

    record Views(ScopeDay key, int count) {}

    /** Returns 0 if the batch has been counted before. */
    @Insert("INSERT IGNORE INTO view_batch (id, counted_at) VALUES (#{id}, #{now})")
    int claimBatch(String id, long now);

    @Delete("DELETE FROM view_batch WHERE counted_at < #{before} ORDER BY counted_at LIMIT 10000")
    void forgetBatches(long before);

    @Insert("""
            <script>
            INSERT INTO visit_day (scope, day, pv, unsaved) VALUES
            <foreach collection="views" item="each" separator=",">(#{each.key.scope}, #{each.key.day}, #{each.count}, TRUE)</foreach>
            ON DUPLICATE KEY UPDATE pv = pv + VALUES(pv), unsaved = TRUE
            </script>
            """)
    void addViews(@Param("views") List<Views> views);

    @Select("""
        SELECT scope FROM visit_day FORCE INDEX (by_day) WHERE day BETWEEN #{from} AND #{to} AND scope LIKE CONCAT(#{kind}, ':%')
        GROUP BY scope ORDER BY SUM(pv) DESC, scope LIMIT #{limit}
        """)
    List<String> findMostViewed(String kind, LocalDate from, LocalDate to, int limit);

    /** Without their sketches. */
    @Select(
            "SELECT scope, day, pv FROM visit_day WHERE scope = #{scope} AND day BETWEEN #{from} AND #{to} ORDER BY day")
    List<VisitRow> findViews(String scope, LocalDate from, LocalDate to);

    @Select("""
            <script>
            SELECT scope, day, sketch FROM visit_day WHERE scope = #{scope}
            AND day IN <foreach collection="days" item="day" open="(" separator="," close=")">#{day}</foreach>
            </script>
            """)
    List<VisitRow> findSketches(String scope, List<LocalDate> days);

    @Select("""
            SELECT scope, day, pv, sketch, sketch_version FROM visit_day FORCE INDEX (by_unsaved)
            WHERE unsaved = TRUE AND (scope > #{after.scope} OR (scope = #{after.scope} AND day > #{after.day}))
            ORDER BY scope, day LIMIT #{limit}
            """)
    List<VisitRow> findUnsaved(ScopeDay after, int limit);

    /** Only over the very sketch that was merged into this one. Views that came meanwhile leave the row unsaved. */
    @Update("""
            UPDATE visit_day SET sketch = #{merged}, sketch_version = sketch_version + 1, unsaved = (pv <> #{read.pv})
            WHERE scope = #{read.scope} AND day = #{read.day} AND sketch_version = #{read.sketchVersion}
            """)
    void saveSketch(VisitRow read, byte[] merged);
}
