package io.tandian.blog.taste;

import io.tandian.common.blog.Dismissal;
import io.tandian.common.blog.Taste;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface TasteMapper {

    @Select("""
            SELECT l.post_id, p.user_id, l.created_at
            FROM (SELECT post_id, created_at FROM post_like FORCE INDEX (by_user_and_time) WHERE user_id = #{userId}
                  ORDER BY created_at DESC, post_id DESC LIMIT #{limit}) l
            JOIN post p ON p.id = l.post_id AND p.user_id != #{userId}
            ORDER BY l.created_at DESC, l.post_id DESC
            """)
    List<Taste.Liked> findLatestLikes(long userId, int limit);

    @Select("""
            SELECT d.post_id, p.user_id, COALESCE(p.shop_id, 0) AS shop_id, d.created_at
            FROM dismissal d FORCE INDEX (in_order) STRAIGHT_JOIN post p ON p.id = d.post_id
            WHERE d.user_id = #{userId} ORDER BY d.created_at DESC, d.post_id DESC LIMIT #{limit}
            """)
    List<Dismissal> findLatestDismissals(long userId, int limit);

    @Select("SELECT COUNT(*) FROM dismissal WHERE user_id = #{userId}")
    int countDismissals(long userId);

    @Insert("INSERT IGNORE INTO dismissal (user_id, post_id, created_at) VALUES (#{userId}, #{postId}, #{now})")
    int insertDismissal(long userId, long postId, long now);

    @Delete("DELETE FROM dismissal WHERE user_id = #{userId} AND post_id = #{postId}")
    void deleteDismissal(long userId, long postId);

    @Delete("DELETE FROM dismissal WHERE user_id = #{userId} LIMIT #{limit}")
    int deleteDismissals(long userId, int limit);
}
