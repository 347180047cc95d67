package io.tandian.geo.rating;

import io.tandian.common.blog.ShopPost;
import java.util.List;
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

    record Merge(long id, long intoId) {}

    /** One user's posts about one shop. Only one of them can give a rating, so they are counted together. */
    record Contribution(long userId, long shopId) {}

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

    @Update("UPDATE shop_post SET shop_id = #{intoId} WHERE shop_id = #{shopId}")
    void move(long shopId, long intoId);

    @Select("SELECT user_id, shop_id FROM shop_post WHERE post_id IN (${postIds})")
    List<Contribution> findContributionsOf(@Param("postIds") String postIds);

    @Select("SELECT DISTINCT user_id, shop_id FROM shop_post WHERE user_id = #{userId}")
    List<Contribution> findContributionsBy(long userId);

    @Select("SELECT DISTINCT user_id, shop_id FROM shop_post WHERE shop_id = #{shopId}")
    List<Contribution> findContributionsTo(long shopId);

    @Select("SELECT id, merged_into FROM shop WHERE id IN (${shopIds}) AND merged_into IS NOT NULL")
    List<Merge> findMerges(@Param("shopIds") String shopIds);

    @Select("SELECT COUNT(*) FROM author_standing WHERE user_id = #{userId} AND suspended")
    boolean isSuspended(long userId);

    /** The order of the assignments matters: the first still sees the stored revision. */
    @Insert("""
            INSERT INTO author_standing (user_id, suspended, revision) VALUES (#{userId}, #{suspended}, #{revision})
            ON DUPLICATE KEY UPDATE suspended = IF(revision < #{revision}, #{suspended}, suspended), revision = GREATEST(revision, #{revision})
            """)
    void mergeStanding(long userId, boolean suspended, long revision);

    /** Adds them to their shops' tallies as they stand now, or with a sign of -1 takes them away. */
    @Insert("""
            <script>
            INSERT INTO shop_tally (shop_id, posts, stars_1, stars_2, stars_3, stars_4, stars_5)
            SELECT shop_id, SUM(weight), SUM(weight * (stars = 1)), SUM(weight * (stars = 2)), SUM(weight * (stars = 3)),
                SUM(weight * (stars = 4)), SUM(weight * (stars = 5))
            FROM (SELECT shop_id, ${sign} AS weight,
                      rating * (ROW_NUMBER() OVER (PARTITION BY shop_id, user_id ORDER BY rating = 0, rated_at DESC, post_id DESC) = 1) AS stars
                  FROM shop_post p FORCE INDEX (by_user)
                  WHERE (user_id, shop_id) IN
                      <foreach collection="contributions" item="each" open="(" separator="," close=")">(#{each.userId}, #{each.shopId})</foreach>
                      AND live = TRUE AND NOT EXISTS (SELECT 1 FROM author_standing a WHERE a.user_id = p.user_id AND a.suspended)) counted
            GROUP BY shop_id
            ON DUPLICATE KEY UPDATE posts = posts + VALUES(posts), stars_1 = stars_1 + VALUES(stars_1), stars_2 = stars_2 + VALUES(stars_2),
                stars_3 = stars_3 + VALUES(stars_3), stars_4 = stars_4 + VALUES(stars_4), stars_5 = stars_5 + VALUES(stars_5)
            </script>
            """)
    void count(@Param("contributions") List<Contribution> contributions, @Param("sign") int sign);

    @Delete("DELETE FROM shop_post WHERE user_id = #{userId} LIMIT #{limit}")
    int deletePostsBy(long userId, int limit);
}
