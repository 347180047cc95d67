package io.tandian.stats.signin;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** A month is given as its first day. */
@Mapper
interface SignMapper {

    record StoredMonth(LocalDate month, int days, int makeups) {}

    /** Creates the row if need be, and locks it. */
    @Insert("""
            INSERT INTO sign_month (user_id, month, days, makeups) VALUES (#{userId}, #{month}, #{days}, #{makeups})
            ON DUPLICATE KEY UPDATE days = days | #{days}, makeups = makeups + #{makeups}
            """)
    void add(long userId, LocalDate month, int days, int makeups);

    @Select("SELECT days, makeups FROM sign_month WHERE user_id = #{userId} AND month = #{month}")
    SignMonth get(long userId, LocalDate month);

    @Select("SELECT month, days, makeups FROM sign_month WHERE user_id = #{userId}")
    List<StoredMonth> findAll(long userId);

    @Select("SELECT MIN(month) FROM sign_month WHERE user_id = #{userId}")
    Optional<LocalDate> findFirstMonth(long userId);

    record DayTotal(LocalDate day, long count) {}

    @Select("""
        WITH RECURSIVE bit (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM bit WHERE n < 30)
        SELECT pattern.month + INTERVAL n DAY AS day, SUM(pattern.users)
        FROM (SELECT month, days, COUNT(*) AS users FROM sign_month WHERE month BETWEEN #{first} AND #{last} GROUP BY month, days) pattern
        JOIN bit ON pattern.days >> n & 1 GROUP BY day
        """)
    List<DayTotal> countByDay(LocalDate first, LocalDate last);

    @Delete("DELETE FROM sign_month WHERE user_id = #{userId}")
    void deleteAll(long userId);
}
