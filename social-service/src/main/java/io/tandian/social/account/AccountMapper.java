package io.tandian.social.account;

import io.tandian.common.visit.DayCount;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface AccountMapper {

    String ACCOUNTS = """
        SELECT a.id, COALESCE(a.phone, '') AS phone, a.nick_name, a.icon, a.created_at, a.moderator, a.logins_ended, a.hidden,
            ban.user_id IS NOT NULL AS banned, ban.reason, ban.ends_at,
                leaving.user_id IS NOT NULL AS leaving, leaving.erase_at
            FROM account a LEFT JOIN leaving_user leaving ON leaving.user_id = a.id
                LEFT JOIN banned_user ban ON ban.user_id = a.id
        """;

    @Select("SELECT id FROM account WHERE phone = #{phone}")
    Optional<Long> findIdByPhone(String phone);

    @Select("<script>" + ACCOUNTS + """
        WHERE a.id IN <foreach collection="ids" item="id" open="(" separator="," close=")">#{id}</foreach>
        </script>
        """)
    List<Account> findAll(@Param("ids") Collection<Long> ids);

    /** LOCATE and not LIKE, so that % and _ are plain characters. */
    @Select(ACCOUNTS + """
        WHERE a.id < #{beforeId} AND (a.phone IS NOT NULL OR ban.user_id IS NOT NULL)
                AND (a.id = #{id} OR LOCATE(LOWER(#{text}), LOWER(a.nick_name)) > 0)
        ORDER BY a.id DESC LIMIT #{limit}
        """)
    List<Account> search(long id, String text, long beforeId, int limit);

    @Select("SELECT id FROM account WHERE id = #{id} FOR UPDATE")
    Optional<Long> lock(long id);

    /** Of two first logins that race, one inserts and the other does nothing. */
    @Insert("""
        INSERT INTO account (phone, nick_name, icon, created_at) VALUES (#{phone}, #{nickName}, '', #{now})
        ON DUPLICATE KEY UPDATE id = id
        """)
    void insertIfAbsent(String phone, String nickName, long now);

    @Select("""
        SELECT ${day} AS day, COUNT(*), MIN(id), MAX(id) FROM account FORCE INDEX (by_time)
        WHERE created_at >= #{from} AND created_at < #{until} GROUP BY day
        """)
    List<DayCount> countNew(String day, long from, long until);

    @Select("SELECT id FROM account WHERE banned_phone = #{hash} LIMIT 1")
    Optional<Long> findIdByBannedPhone(String hash);

    @Update("UPDATE account SET phone = #{phone} WHERE id = #{id}")
    void setPhone(long id, String phone);

    @Update("UPDATE account SET revision = revision + 1 WHERE id = #{id}")
    void raiseRevision(long id);

    @Select("SELECT revision FROM account WHERE id = #{id}")
    long revision(long id);
}
