package io.tandian.blog.activity;

import io.tandian.common.blog.Like;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ActivityMapper {

    record ChangedPost(long id, long authorId, long shopId, long createdAt, boolean deleted, long updatedAt) {}

    record GivenLike(long userId, long postId, long firstLikedAt, long createdAt) {}

    @Select("""
            SELECT id, user_id, COALESCE(shop_id, 0) AS shop_id, created_at, deleted, updated_at FROM post FORCE INDEX (by_change)
            WHERE updated_at > #{since} AND updated_at <= #{before.time} AND (updated_at, id) < (#{before.time}, #{before.postId})
            ORDER BY updated_at DESC, id DESC LIMIT #{limit}
            """)
    List<ChangedPost> findChangedPosts(long since, ActivityCursor before, int limit);

    @Select("""
            <script>
            SELECT id, user_id, COALESCE(shop_id, 0) AS shop_id, created_at, deleted, updated_at FROM post
            WHERE id IN <foreach collection="ids" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>
            """)
    List<ChangedPost> findPosts(@Param("ids") Collection<Long> ids);

    @Select("""
            SELECT l.user_id, l.post_id, COALESCE(w.first_liked_at, l.created_at) AS first_liked_at, l.created_at
            FROM post_like l FORCE INDEX (by_time) LEFT JOIN withdrawn_like w ON w.user_id = l.user_id AND w.post_id = l.post_id
            WHERE l.created_at > #{since} AND (l.created_at < #{before.time} OR l.created_at = #{before.time}
              AND (l.post_id < #{before.postId} OR l.post_id = #{before.postId} AND l.user_id < #{before.userId}))
            ORDER BY l.created_at DESC, l.post_id DESC, l.user_id DESC LIMIT #{limit}
            """)
    List<GivenLike> findLikes(long since, ActivityCursor before, int limit);

    @Select("""
            SELECT user_id, post_id, first_liked_at FROM withdrawn_like FORCE INDEX (by_time)
            WHERE withdrawn_at > #{since} ORDER BY withdrawn_at DESC LIMIT #{limit}
            """)
    List<Like> findUnlikes(long since, int limit);

    @Select("""
            (SELECT id FROM post FORCE INDEX (by_state) WHERE state = 'HELD' AND deleted = FALSE ORDER BY id DESC LIMIT #{limit})
            UNION ALL
            (SELECT id FROM post FORCE INDEX (by_state) WHERE state = 'HIDDEN' AND deleted = FALSE ORDER BY id DESC LIMIT #{limit})
            """)
    Set<Long> findWithheldPosts(int limit);

    @Select("SELECT user_id FROM suspended_user ORDER BY user_id DESC LIMIT #{limit}")
    Set<Long> findSuspendedUsers(int limit);
}
