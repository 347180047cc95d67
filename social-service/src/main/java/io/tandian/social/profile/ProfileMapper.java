package io.tandian.social.profile;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.time.LocalDate;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ProfileMapper extends BaseMapper<ProfileRow> {

    /** Changes only the values that are given, so that two edits of different fields both last. */
    @Insert("""
            INSERT INTO profile (user_id, gender, birthday, hide_birthday)
            VALUES (#{userId}, #{gender}, #{birthday}, COALESCE(#{hideBirthday}, FALSE))
            ON DUPLICATE KEY UPDATE
              gender = COALESCE(#{gender}, gender),
              birthday = COALESCE(#{birthday}, birthday),
              hide_birthday = COALESCE(#{hideBirthday}, hide_birthday)
            """)
    void merge(long userId, @Nullable Boolean gender, @Nullable LocalDate birthday, @Nullable Boolean hideBirthday);

    @Update("""
        UPDATE profile SET
            gender = IF(#{gender}, NULL, gender),
            birthday = IF(#{birthday}, NULL, birthday)
        WHERE user_id = #{userId}
        """)
    void clear(long userId, boolean gender, boolean birthday);

    /** Call it after {@link #merge}, which makes the row. */
    @Update("UPDATE profile SET personalized = #{personalized} WHERE user_id = #{userId}")
    void setPersonalized(long userId, boolean personalized);
}
