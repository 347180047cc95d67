package io.tandian.geo.rating;

import io.tandian.common.blog.ShopPost;
import java.util.List;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface RatingMapper {

    record Counts(long shopId, int posts, int one, int two, int three, int four, int five) {

        Tally toTally() {
            return Tally.of(posts, List.of(one, two, three, four, five));
        }
    }

    @Select("SELECT shop_id FROM shop_tally WHERE shop_id = 0 FOR UPDATE")
    long lock();

    @Select(
            "SELECT shop_id, posts, stars_1, stars_2, stars_3, stars_4, stars_5 FROM shop_tally WHERE shop_id IN (${shopIds})")
    List<Counts> findCounts(@Param("shopIds") String shopIds);

    /** The order of the assignments matters: all but the last still see the stored version. */
    @Insert("""
            <script>
            INSERT INTO shop_post (post_id, user_id, shop_id, rating, rated_at, live, version) VALUES
            <foreach collection="posts" item="post" separator=",">
                (#{post.id}, #{post.authorId}, #{post.shopId}, #{post.rating}, #{post.ratedAt}, #{post.live}, #{post.version})
            </foreach>
            ON DUPLICATE KEY UPDATE shop_id = IF(VALUES(version) > version, VALUES(shop_id), shop_id),
                rating = IF(VALUES(version) > version, VALUES(rating), rating),
                rated_at = IF(VALUES(version) > version, VALUES(rated_at), rated_at),
                live = IF(VALUES(version) > version, VALUES(live), live),
                version = GREATEST(version, VALUES(version))
            </script>
            """)
    void mergePosts(@Param("posts") List<ShopPost> posts);

    @Update("""
            UPDATE shop_post p JOIN shop s ON s.id = p.shop_id SET p.shop_id = s.merged_into
            WHERE p.post_id IN (${postIds}) AND s.merged_into IS NOT NULL
            """)
    void followMerges(@Param("postIds") String postIds);

    @Update("UPDATE shop_post SET shop_id = #{intoId} WHERE shop_id = #{shopId}")
    void move(long shopId, long intoId);

    @Select("SELECT shop_id FROM shop_post WHERE post_id IN (${postIds})")
    Set<Long> findShopsOf(@Param("postIds") String postIds);

    @Select("SELECT DISTINCT shop_id FROM shop_post WHERE user_id = #{userId}")
    Set<Long> findShopsBy(long userId);

    @Select("SELECT COUNT(*) FROM author_standing WHERE user_id = #{userId} AND suspended")
    boolean isSuspended(long userId);

    /** The order of the assignments matters: the first still sees the stored revision. */
    @Insert("""
            INSERT INTO author_standing (user_id, suspended, revision) VALUES (#{userId}, #{suspended}, #{revision})
            ON DUPLICATE KEY UPDATE suspended = IF(revision < #{revision}, #{suspended}, suspended), revision = GREATEST(revision, #{revision})
            """)
    void mergeStanding(long userId, boolean suspended, long revision);

    @Delete("DELETE FROM shop_tally WHERE shop_id IN (${shopIds})")
    void deleteCounts(@Param("shopIds") String shopIds);

    @Insert("""
            INSERT INTO shop_tally (shop_id, posts, stars_1, stars_2, stars_3, stars_4, stars_5)
            SELECT shop_id, COUNT(*), SUM(stars = 1), SUM(stars = 2), SUM(stars = 3), SUM(stars = 4), SUM(stars = 5)
            FROM (SELECT shop_id,
                      rating * (ROW_NUMBER() OVER (PARTITION BY shop_id, user_id ORDER BY rating = 0, rated_at DESC, post_id DESC) = 1) AS stars
                  FROM shop_post p FORCE INDEX (by_shop)
                  WHERE shop_id IN (${shopIds}) AND live = TRUE
                      AND NOT EXISTS (SELECT 1 FROM author_standing a WHERE a.user_id = p.user_id AND a.suspended)) counted
            GROUP BY shop_id
            """)
    void insertCounts(@Param("shopIds") String shopIds);

    @Delete("DELETE FROM shop_post WHERE user_id = #{userId} LIMIT #{limit}")
    int deletePostsBy(long userId, int limit);
}
