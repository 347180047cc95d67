package io.tandian.blog.comment;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.List;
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
}
