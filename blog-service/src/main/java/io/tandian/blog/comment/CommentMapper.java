package io.tandian.blog.comment;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import io.tandian.blog.idempotency.IdempotencyKey;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import io.tandian.common.visibility.Visibility;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface CommentMapper extends BaseMapper<CommentRow> {

    /** Comments are inserted under their post's lock, so on one post their ids commit in order and none is skipped. */
    @Select("SELECT * FROM post_comment item FORCE INDEX (in_order) WHERE post_id = #{postId} AND id > #{afterId} AND "
            + Visibility.SQL + "ORDER BY id LIMIT #{limit}")
    List<CommentRow> findAfter(Reader reader, Avoided avoided, long postId, long afterId, int limit);

    /** The comments of a deleted post count as deleted. */
    @Select("""
        <script>
        SELECT c.* FROM post_comment c STRAIGHT_JOIN post p ON p.id = c.post_id AND p.deleted = FALSE
        WHERE #{beforeId} > c.id <if test="userId != null">AND c.user_id = #{userId}</if>
        ORDER BY c.id DESC LIMIT #{limit}
        </script>
        """)
    List<CommentRow> findNewest(@Nullable Long userId, long beforeId, int limit);

    @Update("UPDATE post_comment SET state = #{state}, reason = #{reason} WHERE id = #{id}")
    void setState(long id, State state, @Nullable String reason);

    @Select(
            "SELECT comment_id, request_hash FROM comment_request WHERE user_id = #{userId} AND idempotency_key = #{key}")
    Optional<IdempotencyKey.Earlier> findByIdempotencyKey(long userId, String key);

    @Insert("""
        INSERT INTO comment_request (user_id, idempotency_key, request_hash, comment_id)
        VALUES (#{userId}, #{key.hash}, #{key.requestHash}, #{commentId})
        """)
    void insertRequest(long userId, IdempotencyKey key, long commentId);

    @Select("SELECT * FROM post_comment WHERE user_id = #{userId} LIMIT #{limit}")
    List<CommentRow> findBy(long userId, int limit);

    @Delete("DELETE FROM comment_request WHERE user_id = #{userId} LIMIT #{limit}")
    int deleteRequests(long userId, int limit);
}
