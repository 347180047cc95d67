package io.tandian.social.notice;

import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface BoxMapper {

    /** Creates the row if need be, and locks it. */
    @Insert(
            "INSERT INTO notice_box (user_id, revision) VALUES (#{userId}, 1) ON DUPLICATE KEY UPDATE revision = revision + 1")
    void raiseRevision(long userId);

    @Select("SELECT last_id FROM notice_box WHERE user_id = #{userId}")
    long lastId(long userId);

    @Update("UPDATE notice_box SET last_id = #{id} WHERE user_id = #{userId}")
    void setLastId(long userId, long id);

    /** An id that has not been given yet must not mark a later notice. */
    @Update(
            "UPDATE notice_box SET read_through = GREATEST(read_through, LEAST(#{id}, last_id)) WHERE user_id = #{userId}")
    void markRead(long userId, long id);

    @Delete("DELETE FROM notice_box WHERE user_id = #{userId}")
    void delete(long userId);
}
