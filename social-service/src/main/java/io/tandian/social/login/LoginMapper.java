package io.tandian.social.login;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface LoginMapper {

    @Insert("INSERT IGNORE INTO login (login_key, user_id, created_at) VALUES (#{key}, #{userId}, #{now})")
    void insert(String key, long userId, long now);

    @Select("SELECT COUNT(*) FROM login WHERE login_key = #{key}")
    boolean exists(String key);

    @Select("SELECT login_key FROM login WHERE user_id = #{userId} ORDER BY created_at DESC")
    List<String> findKeys(long userId);

    @Delete("DELETE FROM login WHERE login_key = #{key}")
    void delete(String key);

    @Delete("DELETE FROM login WHERE user_id = #{userId}")
    void deleteAll(long userId);

    @Update("UPDATE account SET logins_ended = TRUE WHERE id = #{userId}")
    void markEnded(long userId);
}
