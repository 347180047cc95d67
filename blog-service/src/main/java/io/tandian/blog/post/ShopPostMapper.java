package io.tandian.blog.post;

import io.tandian.common.blog.ShopPost;
import io.tandian.common.blog.ShopPostSnapshot;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ShopPostMapper {

    String SHOP_POSTS = """
            SELECT id, user_id, COALESCE(shop_id, 0), COALESCE(rating, 0), rated_at, state = 'LIVE' AND NOT deleted,
                version + state_version + deleted
            FROM post FORCE INDEX (PRIMARY)
            """;

    @Select(SHOP_POSTS + "WHERE id = #{id}")
    ShopPost find(long id);

    @Select(SHOP_POSTS + "WHERE id > #{id} AND shop_id IS NOT NULL ORDER BY id LIMIT #{limit}")
    List<ShopPost> findAfter(long id, int limit);

    @Select("""
            SELECT DISTINCT c.user_id, c.revision
            FROM post p JOIN suspended_user s ON s.user_id = p.user_id JOIN account_copy c ON c.user_id = p.user_id
            WHERE p.id > #{afterId} AND p.id <= #{lastId}
            """)
    List<ShopPostSnapshot.Suspension> findSuspendedAuthors(long afterId, long lastId);
}
