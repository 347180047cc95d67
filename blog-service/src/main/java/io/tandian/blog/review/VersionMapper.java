package io.tandian.blog.review;

import java.util.Collection;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface VersionMapper {

    record Stored(String target, long version, long authorId, long writtenAt, String content) {}

    record Key(String target, long version) {}

    /** A version's content never changes. */
    @Insert("""
        INSERT INTO content_version (target, version, author_id, written_at, content, expires_at, report_until)
        VALUES (#{row.target}, #{row.version}, #{row.authorId}, #{row.writtenAt}, #{row.content}, #{expiresAt}, #{reportUntil})
        ON DUPLICATE KEY UPDATE expires_at = GREATEST(expires_at, #{expiresAt}), report_until = GREATEST(report_until, #{reportUntil})
        """)
    void keep(Stored row, long expiresAt, long reportUntil);

    @Select("""
        SELECT target, version, author_id, written_at, content FROM content_version
        WHERE target = #{target} AND version > #{after} ORDER BY version LIMIT #{limit}
        """)
    List<Stored> findAfter(String target, long after, int limit);

    @Select("""
        <script>
        SELECT target, version, author_id, written_at, content FROM content_version WHERE (target, version) IN
        <foreach collection="keys" item="key" open="(" separator="," close=")">(#{key.target}, #{key.version})</foreach>
        </script>
        """)
    List<Stored> findAll(@Param("keys") Collection<Key> keys);

    @Update("UPDATE content_version SET expires_at = GREATEST(report_until, #{expiresAt}) WHERE target = #{target}")
    void expireAll(String target, long expiresAt);

    /** What the queue still shows stays, however old it is. */
    String EXPIRED = """
        expires_at <= #{now} AND NOT EXISTS (SELECT 1 FROM review r WHERE r.target = content_version.target
            AND content_version.version IN (r.held_version, r.reported_version))
        """;

    @Delete("DELETE FROM content_version WHERE target = #{target} AND " + EXPIRED)
    void deleteExpiredOf(String target, long now);

    @Delete("DELETE FROM content_version WHERE " + EXPIRED + " LIMIT #{limit}")
    int deleteExpired(long now, int limit);
}
