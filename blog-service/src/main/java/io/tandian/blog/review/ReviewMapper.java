package io.tandian.blog.review;

import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ReviewMapper {

    String REVIEWS =
            "SELECT id, target, post_id, held_version, held_cause, ask_after, reported_version, created_at FROM review ";

    @Insert("""
        INSERT INTO review (target, post_id, held_version, held_cause, ask_after, created_at)
        VALUES (#{target}, #{postId}, #{version}, #{cause}, #{askAfter}, #{now})
        ON DUPLICATE KEY UPDATE held_version = #{version}, held_cause = #{cause}, ask_after = #{askAfter}
        """)
    void hold(String target, @Nullable Long postId, long version, String cause, @Nullable Long askAfter, long now);

    @Insert("""
        INSERT INTO review (target, post_id, reported_version, created_at) VALUES (#{target}, #{postId}, #{version}, #{now})
        ON DUPLICATE KEY UPDATE reported_version = COALESCE(reported_version, #{version})
        """)
    void report(String target, @Nullable Long postId, long version, long now);

    @Update("UPDATE review SET held_version = NULL, held_cause = NULL, ask_after = NULL WHERE id = #{id}")
    void endHold(long id);

    @Update(
            "UPDATE review LEFT JOIN report ON report.review_id = review.id SET reported_version = NULL, review_id = 0 WHERE review.id = #{id}")
    void endReports(long id);

    @Update("UPDATE review SET held_cause = #{cause}, ask_after = NULL WHERE id = #{id} AND held_version = #{version}")
    void stopAsking(long id, long version, String cause);

    /** Returns 0 if another replica was first, or the entry has changed. */
    @Update("UPDATE review SET ask_after = #{next} WHERE id = #{review.id} AND ask_after = #{review.askAfter}")
    int postpone(Review review, long next);

    @Delete("DELETE FROM review WHERE id = #{id}")
    void delete(long id);

    @Select(REVIEWS + "WHERE target = #{target}")
    Optional<Review> find(String target);

    @Select(REVIEWS + "WHERE post_id = #{postId} AND held_version IS NOT NULL")
    List<Review> findHeldOn(long postId);

    @Select(REVIEWS + "WHERE id > #{afterId} ORDER BY id LIMIT #{limit}")
    List<Review> findAfter(long afterId, int limit);

    @Select(REVIEWS + "WHERE ask_after <= #{now} ORDER BY ask_after LIMIT #{limit}")
    List<Review> findDue(long now, int limit);
}
