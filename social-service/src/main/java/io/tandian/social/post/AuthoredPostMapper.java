package io.tandian.social.post;

import io.tandian.common.blog.PostSnapshot;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface AuthoredPostMapper {

    /** A deletion is final, so the result does not depend on the order or the number of the events. */
    @Insert("""
        <script>
        INSERT INTO authored_post (user_id, post_id, deleted)
        VALUES <foreach collection="posts" item="post" separator=",">(#{post.authorId}, #{post.id}, #{post.deleted})</foreach>
        ON DUPLICATE KEY UPDATE deleted = deleted OR VALUES(deleted)
        </script>
        """)
    void merge(@Param("posts") List<PostSnapshot.Entry> posts);

    /** The order of the assignments matters: the first still sees the stored version. */
    @Insert("""
        INSERT INTO authored_post (user_id, post_id, deleted, live, state_version) VALUES (#{userId}, #{postId}, FALSE, #{live}, #{version})
        ON DUPLICATE KEY UPDATE live = IF(state_version < #{version}, #{live}, live), state_version = GREATEST(state_version, #{version})
        """)
    void mergeState(long userId, long postId, boolean live, long version);

    @Insert("INSERT IGNORE INTO completed_snapshot (table_name) VALUES ('authored_post')")
    void completeSnapshot();

    /** Nothing until the snapshot has arrived. */
    @Select("""
        SELECT (SELECT COUNT(*) FROM authored_post WHERE user_id = #{userId} AND deleted = FALSE AND live)
        FROM completed_snapshot WHERE table_name = 'authored_post'
        """)
    Optional<Long> count(long userId);

    @Delete("DELETE FROM authored_post WHERE user_id = #{userId} LIMIT #{limit}")
    int deleteAll(long userId, int limit);
}
