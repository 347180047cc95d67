package io.tandian.blog.reading;

import io.tandian.common.blog.Position;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** Each list is read from one index alone. The posts themselves then come from the cache. */
@Mapper
interface ListingMapper {

    @Select("""
            SELECT id FROM post FORCE INDEX (by_likes) WHERE deleted = FALSE
            ORDER BY liked DESC, id DESC LIMIT #{limit} OFFSET #{offset}
            """)
    List<Long> hot(int offset, int limit);

    @Select("""
            SELECT id FROM post FORCE INDEX (by_author) WHERE user_id = #{userId} AND deleted = FALSE
            AND created_at <= #{after.time} AND (created_at, id) < (#{after.time}, #{after.id})
            ORDER BY created_at DESC, id DESC LIMIT #{limit} OFFSET #{offset}
            """)
    List<Long> byAuthor(long userId, Position after, int offset, int limit);

    @Select("""
            SELECT id FROM post FORCE INDEX (by_shop) WHERE shop_id = #{shopId} AND deleted = FALSE
            AND created_at <= #{after.time} AND (created_at, id) < (#{after.time}, #{after.id})
            ORDER BY created_at DESC, id DESC LIMIT #{limit} OFFSET #{offset}
            """)
    List<Long> byShop(long shopId, Position after, int offset, int limit);

    /** The ids are written into the SQL, as binding 10,000 of them costs more than the query. They are numbers. */
    @Select("""
            SELECT /*+ MAX_EXECUTION_TIME(2500) */ created_at, id FROM post FORCE INDEX (by_author)
            WHERE user_id IN (${authorIds}) AND deleted = FALSE
              AND created_at > #{since} AND created_at <= #{after.time} AND (created_at, id) < (#{after.time}, #{after.id})
            ORDER BY created_at DESC, id DESC LIMIT #{limit}
            """)
    List<Position> timeline(String authorIds, Position after, long since, int limit);

    /** A deleted post keeps its row, and so its position. */
    @Select("SELECT created_at, id FROM post WHERE id = #{id}")
    Optional<Position> positionOf(long id);
}
