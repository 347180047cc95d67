package io.tandian.blog.featured;

import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface FeaturedMapper {

    @Select("SELECT slot FROM featured FOR UPDATE")
    List<Integer> lockSlots();

    /** A deleted post leaves its slot free. */
    @Select(
            "SELECT f.post_id FROM featured f JOIN post p ON p.id = f.post_id AND p.deleted = FALSE ORDER BY f.featured_at DESC, f.slot DESC")
    List<Long> findPostIds();

    @Select(
            "SELECT MIN(f.slot) FROM featured f LEFT JOIN post p ON p.id = f.post_id AND p.deleted = FALSE WHERE p.id IS NULL")
    Optional<Integer> findFreeSlot();

    @Update("UPDATE featured SET post_id = #{postId}, featured_at = #{now} WHERE slot = #{slot}")
    void fill(int slot, long postId, long now);

    @Update("UPDATE featured SET post_id = NULL WHERE post_id = #{postId}")
    int clear(long postId);
}
