package io.tandian.stats.daily;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ActivityMapper {

    record DayTotal(LocalDate day, long count) {}

    /** The users of one day's range of ids, on a later day. */
    record Cohort(LocalDate day, long firstId, long lastId) {}

    /** Creates the row if need be, and locks it. */
    @Insert(
            "INSERT INTO active_day (day, users) VALUES (#{day}, #{users}) ON DUPLICATE KEY UPDATE users = users + #{users}")
    void addToTotal(LocalDate day, int users);

    /** Returns how many were new. */
    @Insert("""
        <script>
        INSERT IGNORE INTO active_user (day, user_id) VALUES
        <foreach collection="userIds" item="id" separator=",">(#{day}, #{id})</foreach>
        </script>
        """)
    int insert(LocalDate day, Collection<Long> userIds);

    @Select("SELECT MIN(day) FROM active_day")
    Optional<LocalDate> findFirstDay();

    @Select("SELECT day, users FROM active_day WHERE day BETWEEN #{from} AND #{to}")
    List<DayTotal> findTotals(LocalDate from, LocalDate to);

    /** No two of the cohorts are on the same day. */
    @Select("""
        <script>
        SELECT day, COUNT(*) FROM active_user FORCE INDEX (PRIMARY) WHERE
        <foreach collection="cohorts" item="each" separator="OR">(day = #{each.day} AND user_id BETWEEN #{each.firstId} AND #{each.lastId})</foreach>
        GROUP BY day
        </script>
        """)
    List<DayTotal> countActive(@Param("cohorts") List<Cohort> cohorts);

    @Delete("DELETE FROM active_user WHERE day < #{before} LIMIT 10000")
    void deleteBefore(LocalDate before);

    @Delete("DELETE FROM active_user WHERE user_id = #{userId}")
    void deleteAll(long userId);
}
