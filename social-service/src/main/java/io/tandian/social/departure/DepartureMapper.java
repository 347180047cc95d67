package io.tandian.social.departure;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface DepartureMapper {

    @Insert("INSERT INTO leaving_user (user_id, erase_at) VALUES (#{userId}, #{eraseAt})")
    void insert(long userId, long eraseAt);

    @Delete("DELETE FROM leaving_user WHERE user_id = #{userId}")
    void delete(long userId);

    @Select("SELECT user_id FROM leaving_user WHERE erase_at <= #{now} LIMIT 100")
    List<Long> findDue(long now);

    @Update("""
            UPDATE account a JOIN leaving_user leaving ON leaving.user_id = a.id
            SET a.phone = NULL, a.banned_phone = #{bannedPhone}, a.nick_name = '', a.icon = '', a.moderator = FALSE,
                a.hidden = FALSE, a.hide_reason = NULL, leaving.erase_at = NULL
            WHERE a.id = #{userId}
            """)
    void empty(long userId, @Nullable String bannedPhone);
}
