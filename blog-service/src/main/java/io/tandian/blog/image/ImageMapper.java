package io.tandian.blog.image;

import io.tandian.blog.photo.Size;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/** An image is live until it expires. Whoever changes what uses an image holds the lock on its row. */
@Mapper
interface ImageMapper {

    String LIVE = "path = #{path} AND (expires_at IS NULL OR expires_at > #{now})";

    @Insert("""
        INSERT INTO image (path, created_at, expires_at, width, height)
        VALUES (#{path}, #{now}, #{expiresAt}, #{size.width}, #{size.height})
        """)
    void insert(String path, long now, long expiresAt, Size size);

    @Select("SELECT COUNT(*) FROM image WHERE " + LIVE)
    boolean isLive(String path, long now);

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

    @Select("SELECT path FROM image WHERE expires_at < #{before} LIMIT #{limit}")
    List<String> findExpired(long before, int limit);

    @Delete("DELETE FROM image WHERE path = #{path}")
    void delete(String path);
}
