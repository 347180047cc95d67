package io.tandian.geo.search;

import io.tandian.geo.place.Point;
import io.tandian.geo.rating.Tally;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface SearchMapper {

    /** {@link Point#metresTo}, in SQL. */
    String METRES = """
            ROUND(2 * #{earthRadius} * ASIN(SQRT(LEAST(1,
              POW(SIN(RADIANS(y - #{area.centre.y}) / 2), 2)
              + COS(RADIANS(#{area.centre.y})) * COS(RADIANS(y)) * POW(SIN(RADIANS(x - #{area.centre.x}) / 2), 2)))), 3)
            """;

    /** The latest state of a shop that has changed. One that is closed is gone too. */
    record Change(long revision, long id, long typeId, double x, double y, boolean gone) {}

    @Select("""
            <script>
            SELECT id FROM shop <if test="area != null">FORCE INDEX (by_place)</if>
            <if test="order.name() == 'RATING'">LEFT JOIN shop_tally t ON t.shop_id = id</if> WHERE deleted = FALSE AND closed = FALSE
            <if test="typeId != null">AND type_id = #{typeId}</if>
            <if test="area != null">
              AND y BETWEEN #{area.box.south} AND #{area.box.north}
              AND IF(#{area.box.east} >= #{area.box.west},
                     x BETWEEN #{area.box.west} AND #{area.box.east},
                     x >= #{area.box.west} OR #{area.box.east} >= x)
              AND #{area.metres} >=
            """ + METRES + """
            </if>
            ORDER BY
            <choose>
              <when test="order.name() == 'SCORE'">score DESC,</when>
              <when test="order.name() == 'COMMENTS'">comments DESC,</when>
                <when test="order.name() == 'RATING'">
            """ + Tally.WEIGHTED_MEAN_SQL + """
                DESC,</when>
              <when test="area != null">
            """ + METRES + """
              ,</when>
            </choose>
            id LIMIT #{limit} OFFSET #{offset}
            </script>
            """)
    List<Long> search(
            @Nullable Area area, @Nullable Long typeId, ShopOrder order, int offset, int limit, double earthRadius);

    /** LOCATE and not LIKE, so that % and _ are plain characters. */
    @Select("""
            SELECT /*+ MAX_EXECUTION_TIME(2000) */ id FROM shop WHERE deleted = FALSE AND LOCATE(LOWER(#{text}), LOWER(name)) > 0
            ORDER BY id LIMIT #{limit} OFFSET #{offset}
            """)
    List<Long> searchByName(String text, int offset, int limit);

    @Select("""
            SELECT revision, id, type_id, x, y, deleted OR closed FROM shop FORCE INDEX (by_revision)
            WHERE revision > #{revision} ORDER BY revision LIMIT #{limit}
            """)
    List<Change> changesAfter(long revision, int limit);
}
