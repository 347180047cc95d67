package io.tandian.blog.comment;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import io.tandian.blog.idempotency.IdempotencyKey;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface CommentMapper extends BaseMapper<CommentRow> {

    /** Comments are inserted under their post's lock, so on one post their ids commit in order and none is skipped. */
    @Select("""
            SELECT * FROM post_comment FORCE INDEX (in_order)
            WHERE post_id = #{postId} AND id > #{afterId} ORDER BY id LIMIT #{limit}
            """)
    List<CommentRow> findAfter(long postId, long afterId, int limit);

    @Select(
            "SELECT comment_id, request_hash FROM comment_request WHERE user_id = #{userId} AND idempotency_key = #{key}")
    Optional<IdempotencyKey.Earlier> findByIdempotencyKey(long userId, String key);

    @Insert("""
        INSERT INTO comment_request (user_id, idempotency_key, request_hash, comment_id)
        VALUES (#{userId}, #{key.hash}, #{key.requestHash}, #{commentId})
        """)
    void insertRequest(long userId, IdempotencyKey key, long commentId);
}
