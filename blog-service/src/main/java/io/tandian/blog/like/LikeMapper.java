package io.tandian.blog.like;

import java.util.List;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface LikeMapper {

    record Liker(long userId, long likedAt) {}

    @Select("""
            <script>
            SELECT post_id FROM post_like FORCE INDEX (PRIMARY) WHERE user_id = #{userId}
            AND post_id IN <foreach collection="postIds" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>
            """)
    Set<Long> findLiked(long userId, List<Long> postIds);

    @Select("""
            SELECT user_id, created_at FROM post_like FORCE INDEX (in_order) WHERE post_id = #{postId}
            ORDER BY created_at, user_id LIMIT #{limit}
            """)
    List<Liker> findEarliest(long postId, int limit);

    @Insert("INSERT INTO post_like (post_id, user_id, created_at) VALUES (#{postId}, #{userId}, #{now})")
    void insert(long postId, long userId, long now);

    @Delete("DELETE FROM post_like WHERE post_id = #{postId} AND user_id = #{userId}")
    void delete(long postId, long userId);
}
