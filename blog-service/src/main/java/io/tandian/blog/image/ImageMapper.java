package io.tandian.blog.image;

import io.tandian.blog.photo.Size;
import io.tandian.common.visibility.Owned;
import io.tandian.common.visibility.State;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/** An image is live until it expires. Whoever changes what uses an image holds the lock on its row. */
@Mapper
interface ImageMapper {

    record Status(boolean live, boolean hidden) {}

    record Use(long ownerId, State state) implements Owned {}

    String LIVE = "path = #{path} AND (expires_at IS NULL OR expires_at > #{now})";

    @Insert("""
        INSERT INTO image (path, created_at, expires_at, width, height)
        VALUES (#{path}, #{now}, #{expiresAt}, #{size.width}, #{size.height})
        """)
    void insert(String path, long now, long expiresAt, Size size);

    /** Whether it can be served at all: it is live, or a report keeps it. */
    @Select(
            "SELECT expires_at IS NULL OR expires_at > #{now} AS live, hidden FROM image WHERE path = #{path} AND (expires_at IS NULL OR expires_at > #{now} OR copy_until > #{now})")
    Optional<Status> findStatus(String path, long now);

    /** The different ways in which posts and withheld profiles use it. */
    @Select("""
        SELECT p.user_id, p.state FROM post_image i JOIN post p ON p.id = i.post_id WHERE i.path = #{path}
        UNION SELECT user_id, state FROM withheld_icon WHERE path = #{path}
        """)
    List<Use> findUses(String path);

    @Update("UPDATE image SET hidden = TRUE WHERE path = #{path}")
    void hide(String path);

    @Update("UPDATE image SET copy_until = GREATEST(copy_until, #{until}) WHERE path = #{path}")
    void keepCopy(String path, long until);

    @Update("UPDATE image SET expires_at = 0, copy_until = 0 WHERE path = #{path}")
    void destroy(String path);

    @Select("SELECT COUNT(*) FROM image WHERE " + LIVE + " FOR UPDATE")
    boolean lockIfLive(String path, long now);

    @Update("UPDATE image SET expires_at = NULL WHERE path = #{path}")
    void neverExpire(String path);

    @Update("UPDATE image SET expires_at = 0 WHERE path = #{path}")
    void expire(String path);

    @Select("SELECT EXISTS (SELECT 1 FROM post_image WHERE path = #{path})")
    boolean isAttached(String path);

    @Insert("INSERT INTO post_image (post_id, path) VALUES (#{postId}, #{path})")
    void attach(long postId, String path);

    @Delete("DELETE FROM post_image WHERE post_id = #{postId} AND path = #{path}")
    void detach(long postId, String path);

    @Select("SELECT path FROM image WHERE expires_at < #{before} AND copy_until < #{before} LIMIT #{limit}")
    List<String> findExpired(long before, int limit);

    @Delete("DELETE FROM image WHERE path = #{path}")
    void delete(String path);

    /** An imported photo may begin like an upload, but lies one folder deeper. */
    String IN_FOLDER = " WHERE path LIKE CONCAT(#{folder}, '%') AND path NOT LIKE CONCAT(#{folder}, '%/%') ";

    @Update("UPDATE image FORCE INDEX (PRIMARY) SET expires_at = 0" + IN_FOLDER
            + "AND NOT expires_at <=> 0 LIMIT #{limit}")
    int expireUploads(String folder, int limit);

    @Select("SELECT path FROM image FORCE INDEX (PRIMARY)" + IN_FOLDER
            + "AND expires_at = 0 AND copy_until < #{now} LIMIT #{limit}")
    List<String> findExpiredUploads(String folder, long now, int limit);
}
