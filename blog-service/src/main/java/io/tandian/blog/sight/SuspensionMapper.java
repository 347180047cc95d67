package io.tandian.blog.sight;

import java.util.Collection;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface SuspensionMapper {

    @Select("""
            <script>
            SELECT user_id FROM suspended_user WHERE user_id IN
            <foreach collection="ids" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>
            """)
    Set<Long> findAmong(@Param("ids") Collection<Long> ids);

    @Select("SELECT COUNT(*) FROM suspended_user WHERE user_id = #{userId}")
    boolean exists(long userId);

    @Insert("INSERT IGNORE INTO suspended_user (user_id) VALUES (#{userId})")
    void insert(long userId);

    @Delete("DELETE FROM suspended_user WHERE user_id = #{userId}")
    void delete(long userId);
}
