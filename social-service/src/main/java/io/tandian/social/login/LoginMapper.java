package io.tandian.social.login;

import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface LoginMapper {

    record Stored(long id, String key, String device) {}

    @Insert(
            "INSERT IGNORE INTO login (login_key, user_id, device, created_at) VALUES (#{key}, #{userId}, #{device}, #{now})")
    void insert(String key, long userId, String device, long now);

    /** Nothing if there is no row. */
    @Select("SELECT ended_at IS NULL FROM login WHERE login_key = #{key}")
    Optional<Boolean> isOpen(String key);

    /** Newest first. Redis may have let some of them expire. */
    @Select(
            "SELECT id, login_key, device FROM login WHERE user_id = #{userId} AND ended_at IS NULL ORDER BY created_at DESC")
    List<Stored> findOpen(long userId);

    @Update("""
            <script>
            UPDATE login SET ended_at = #{now} WHERE login_key IN
            <foreach collection="keys" item="key" open="(" separator="," close=")">#{key}</foreach>
            </script>
            """)
    void end(List<String> keys, long now);

    @Delete("DELETE FROM login WHERE user_id = #{userId} AND ended_at < #{before}")
    void deleteEnded(long userId, long before);

    @Delete("DELETE FROM login WHERE user_id = #{userId}")
    void deleteAll(long userId);

    @Update("UPDATE account SET logins_ended = TRUE WHERE id = #{userId}")
    void markEnded(long userId);
}
