package io.tandian.social.account;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface AccountMapper extends BaseMapper<AccountRow> {

    @Select("SELECT id FROM account WHERE phone = #{phone}")
    Optional<Long> findIdByPhone(String phone);

    /** Of two first logins that race, one inserts and the other does nothing. */
    @Insert("""
            INSERT INTO account (phone, nick_name, icon, created_at) VALUES (#{phone}, #{nickName}, '', #{now})
            ON DUPLICATE KEY UPDATE id = id
            """)
    void insertIfAbsent(String phone, String nickName, long now);

    @Update("""
            UPDATE account SET nick_name = COALESCE(#{nickName}, nick_name), icon = COALESCE(#{icon}, icon)
            WHERE id = #{id}
            """)
    void updateCard(long id, @Nullable String nickName, @Nullable String icon);
}
