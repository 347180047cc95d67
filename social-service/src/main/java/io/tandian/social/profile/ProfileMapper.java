package io.tandian.social.profile;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.time.LocalDate;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.jspecify.annotations.Nullable;

@Mapper
interface ProfileMapper extends BaseMapper<ProfileRow> {

    /** Changes only the values that are given, so that two edits of different fields both last. */
    @Insert("""
            INSERT INTO profile (user_id, city, introduce, gender, birthday)
            VALUES (#{userId}, #{city}, #{introduce}, #{gender}, #{birthday})
            ON DUPLICATE KEY UPDATE
              city = COALESCE(#{city}, city),
              introduce = COALESCE(#{introduce}, introduce),
              gender = COALESCE(#{gender}, gender),
              birthday = COALESCE(#{birthday}, birthday)
            """)
    void merge(
            long userId,
            @Nullable String city,
            @Nullable String introduce,
            @Nullable Boolean gender,
            @Nullable LocalDate birthday);
}
