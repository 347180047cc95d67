package io.tandian.blog.image;

import io.tandian.common.blog.PostPhoto;
import java.util.Collection;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

/** A width of NULL means that the image has not been measured, and 0 that its file is damaged. */
@Mapper
interface PhotoSizeMapper {

    @Select("""
        <script>
        SELECT path, width, height FROM image WHERE width > 0
        AND path IN <foreach collection="paths" item="path" open="(" separator="," close=")">#{path}</foreach>
        </script>
        """)
    List<PostPhoto> findMeasured(@Param("paths") Collection<String> paths);

    /** Only images that are in use, whose files have surely been written. */
    @Select("""
        SELECT path FROM image FORCE INDEX (unmeasured)
        WHERE width IS NULL AND expires_at IS NULL AND measure_after <= #{now} ORDER BY measure_after LIMIT #{limit}
        """)
    List<String> findUnmeasured(long now, int limit);

    @Update("UPDATE image SET measure_after = #{time} WHERE path = #{path}")
    void postpone(String path, long time);

    @Update("UPDATE image SET width = #{width}, height = #{height} WHERE path = #{path}")
    void setSize(String path, int width, int height);

    @Select("SELECT post_id FROM post_image WHERE path = #{path}")
    List<Long> findPostIds(String path);
}
