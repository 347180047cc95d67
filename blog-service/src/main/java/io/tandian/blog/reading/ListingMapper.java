package io.tandian.blog.reading;

import io.tandian.common.blog.Position;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** Each list is read from one index alone. The posts themselves then come from the cache. */
@Mapper
interface ListingMapper {

    String AFTER = " AND created_at <= #{after.time} AND (created_at, id) < (#{after.time}, #{after.id}) ";

    @Select("SELECT id FROM post item FORCE INDEX (by_likes) WHERE deleted = FALSE AND " + Visibility.SQL
            + "ORDER BY liked DESC, id DESC LIMIT #{limit} OFFSET #{offset}")
    List<Long> hot(Reader reader, Avoided avoided, int offset, int limit);

    @Select("SELECT id FROM post item FORCE INDEX (by_author) WHERE user_id = #{userId} AND deleted = FALSE AND "
            + Visibility.STATE_SQL + AFTER + "ORDER BY created_at DESC, id DESC LIMIT #{limit} OFFSET #{offset}")
    List<Long> byAuthor(Reader reader, long userId, Position after, int offset, int limit);

    @Select("SELECT id FROM post item FORCE INDEX (by_shop) WHERE shop_id IN (${shopIds}) AND deleted = FALSE AND "
            + Visibility.SQL + AFTER + "ORDER BY created_at DESC, id DESC LIMIT #{limit} OFFSET #{offset}")
    List<Long> byShop(Reader reader, Avoided avoided, String shopIds, Position after, int offset, int limit);

    @Select("SELECT /*+ MAX_EXECUTION_TIME(2500) */ created_at, id FROM post item FORCE INDEX (by_author)"
            + " WHERE user_id IN (${authorIds}) AND deleted = FALSE AND created_at > #{since} AND " + Visibility.SQL
            + AFTER + "ORDER BY created_at DESC, id DESC LIMIT #{limit}")
    List<Position> timeline(Reader reader, Avoided avoided, String authorIds, Position after, long since, int limit);

    @Select(
            "SELECT id FROM post FORCE INDEX (PRIMARY) WHERE deleted = FALSE AND id < #{beforeId} ORDER BY id DESC LIMIT #{limit}")
    List<Long> newest(long beforeId, int limit);

    @Select(
            "SELECT id FROM post FORCE INDEX (by_author) WHERE user_id = #{userId} AND deleted = FALSE AND id < #{beforeId} ORDER BY id DESC LIMIT #{limit}")
    List<Long> newestByAuthor(long userId, long beforeId, int limit);

    /** A deleted post keeps its row, and so its position. */
    @Select("SELECT created_at, id FROM post WHERE id = #{id}")
    Optional<Position> positionOf(long id);
}
