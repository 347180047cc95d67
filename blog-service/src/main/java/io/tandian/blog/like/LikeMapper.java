package io.tandian.blog.like;

import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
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

    @Select("SELECT user_id FROM post_like item FORCE INDEX (in_order) WHERE post_id = #{postId} AND "
            + Visibility.USER_SQL + "ORDER BY created_at, user_id LIMIT #{limit}")
    List<Long> findEarliestVisible(Reader reader, Avoided avoided, long postId, int limit);

    @Select(
            "SELECT post_id FROM post_like FORCE INDEX (by_user) WHERE user_id = #{userId} ORDER BY post_id DESC LIMIT #{limit}")
    List<Long> findHighestLiked(long userId, int limit);

    @Select("""
            <script>
            SELECT user_id FROM post_like FORCE INDEX (PRIMARY) WHERE post_id = #{postId}
            AND user_id IN <foreach collection="userIds" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>
            """)
    Set<Long> findLikers(long postId, List<Long> userIds);

    @Insert("""
            <script>
            INSERT INTO post_like (post_id, user_id, created_at)
            VALUES <foreach collection="userIds" item="id" separator=",">(#{postId}, #{id}, #{now})</foreach>
            </script>
            """)
    void insert(long postId, List<Long> userIds, long now);

    @Delete("""
            <script>
            DELETE FROM post_like WHERE post_id = #{postId}
            AND user_id IN <foreach collection="userIds" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>
            """)
    int delete(long postId, List<Long> userIds);

    /** Call it before {@link #delete}. The time of the first like is never replaced. */
    @Insert("""
            <script>
            INSERT INTO withdrawn_like (user_id, post_id, first_liked_at, withdrawn_at)
            SELECT user_id, post_id, created_at, #{now} FROM post_like WHERE post_id = #{postId}
            AND user_id IN <foreach collection="userIds" item="id" open="(" separator="," close=")">#{id}</foreach>
            ON DUPLICATE KEY UPDATE withdrawn_at = #{now}
            </script>
            """)
    void recordWithdrawal(long postId, List<Long> userIds, long now);

    @Delete("DELETE FROM withdrawn_like WHERE user_id = #{userId} LIMIT #{limit}")
    int deleteWithdrawals(long userId, int limit);
}
