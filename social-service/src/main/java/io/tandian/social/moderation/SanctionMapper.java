package io.tandian.social.moderation;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface SanctionMapper {

    @Insert("REPLACE INTO banned_user (user_id, reason, ends_at) VALUES (#{userId}, #{reason}, #{until})")
    void ban(long userId, @Nullable String reason, @Nullable Long until);

    @Delete("DELETE FROM banned_user WHERE user_id = #{userId}")
    void unban(long userId);

    @Update("UPDATE account SET banned_phone = NULL WHERE id = #{userId}")
    void forgetPhone(long userId);

    @Select("SELECT user_id FROM banned_user WHERE ends_at <= #{now} LIMIT 100")
    List<Long> findEnded(long now);

    @Update("UPDATE account SET moderator = #{moderator} WHERE id = #{userId}")
    void setModerator(long userId, boolean moderator);
}
