package io.tandian.blog.search;

import io.tandian.common.visibility.State;
import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface SearchMapper {

    record Searchable(long id, long userId, long shopId, String title, String content, State state) {}

    @Select(
            "SELECT id, user_id, COALESCE(shop_id, 0), title, content, state FROM post WHERE id IN (${ids}) AND deleted = FALSE")
    List<Searchable> findAll(@Param("ids") String ids);
}
