package io.tandian.blog.moderation;

import io.tandian.common.visibility.State;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface AccountCopyMapper {

    /** Creates the row if need be, and locks it. */
    @Insert(
            "INSERT INTO account_copy (user_id, revision) VALUES (#{userId}, 0) ON DUPLICATE KEY UPDATE user_id = user_id")
    void lock(long userId);

    /** Returns 0 if this revision or a later one has been applied. */
    @Update("UPDATE account_copy SET revision = #{revision} WHERE user_id = #{userId} AND revision < #{revision}")
    int advance(long userId, long revision);

    @Select("SELECT path FROM withheld_icon WHERE user_id = #{userId} AND state = 'HIDDEN'")
    List<String> findHiddenIcons(long userId);

    @Delete("DELETE FROM withheld_icon WHERE user_id = #{userId}")
    void clearIcons(long userId);

    @Insert("INSERT INTO withheld_icon (user_id, path, state) VALUES (#{userId}, #{path}, #{state})")
    void withholdIcon(long userId, String path, State state);
}
