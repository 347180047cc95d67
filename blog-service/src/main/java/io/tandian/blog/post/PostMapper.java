package io.tandian.blog.post;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import io.tandian.blog.idempotency.IdempotencyKey;
import io.tandian.common.blog.PostSnapshot;
import io.tandian.common.visibility.State;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface PostMapper extends BaseMapper<PostRow> {

    @Select("SELECT * FROM post WHERE id = #{id} AND deleted = FALSE FOR UPDATE")
    Optional<PostRow> lock(long id);

    @Select("SELECT id FROM post WHERE id > #{id} ORDER BY id LIMIT #{limit}")
    List<Long> findIdsAfter(long id, int limit);

    @Select("SELECT id, request_hash FROM post WHERE user_id = #{userId} AND idempotency_key = #{key}")
    Optional<IdempotencyKey.Earlier> findByIdempotencyKey(long userId, String key);

    /** The order of the assignments matters: the first still sees the stored shop and rating. */
    @Update("""
            UPDATE post SET rated_at = IF(shop_id <=> #{post.shopId} AND rating <=> #{post.rating}, rated_at, #{now}),
                title = #{post.title}, content = #{post.content}, images = #{post.images}, shop_id = #{post.shopId},
                rating = #{post.rating}, version = version + 1, updated_at = #{now}
            WHERE id = #{id}
            """)
    void edit(long id, NewPost post, long now);

    @Update(
            "UPDATE post SET deleted = TRUE, title = '', content = '', images = '', reason = NULL, rating = NULL, updated_at = #{now} WHERE id = #{id}")
    void markDeleted(long id, long now);

    @Update("UPDATE post SET state = #{state}, reason = #{reason}, state_version = state_version + 1 WHERE id = #{id}")
    void setState(long id, State state, @Nullable String reason);

    @Select("SELECT state_version FROM post WHERE id = #{id}")
    long stateVersion(long id);

    @Select("SELECT * FROM post WHERE id = #{id} FOR UPDATE")
    Optional<PostRow> lockEvenIfDeleted(long id);

    @Select("SELECT user_id FROM post WHERE id = #{id}")
    Optional<Long> findAuthor(long id);

    @Select("SELECT id FROM post WHERE user_id = #{userId} AND deleted = FALSE LIMIT #{limit}")
    List<Long> findIdsBy(long userId, int limit);

    /** Takes from the rows of deleted posts what still tells of their author. */
    @Update("""
            UPDATE post SET shop_id = NULL, idempotency_key = NULL, request_hash = NULL
            WHERE user_id = #{userId} AND deleted = TRUE AND (shop_id IS NOT NULL OR request_hash IS NOT NULL) LIMIT #{limit}
            """)
    int scrub(long userId, int limit);

    /** It keeps {@code changed_at}, since the search index holds no counts. */
    @Update("UPDATE post SET liked = liked + #{likes}, comments = comments + #{comments},"
            + " reaction_version = reaction_version + 1, changed_at = changed_at WHERE id = #{id}")
    void count(long id, int likes, int comments);

    @Select("SELECT reaction_version FROM post WHERE id = #{id}")
    long reactionVersion(long id);

    @Select("SELECT id, user_id, deleted FROM post WHERE id > #{id} ORDER BY id LIMIT #{limit}")
    List<PostSnapshot.Entry> findSnapshotAfter(long id, int limit);
}
