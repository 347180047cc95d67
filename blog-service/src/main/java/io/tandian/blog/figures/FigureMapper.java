package io.tandian.blog.figures;

import io.tandian.common.visit.DayCount;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface FigureMapper {

    /** Both the table and the day are SQL of our own, and never a client's text. */
    @Select("""
        SELECT ${day} AS day, COUNT(*), 0 AS first_id, 0 AS last_id FROM ${table} FORCE INDEX (by_time)
        WHERE created_at >= #{from} AND created_at < #{until} GROUP BY day
        """)
    List<DayCount> count(String table, String day, long from, long until);
}
