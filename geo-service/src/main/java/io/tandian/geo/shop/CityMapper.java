package io.tandian.geo.shop;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface CityMapper {

    @Select("""
            SELECT city, AVG(x), AVG(y), COUNT(*) AS shops FROM shop FORCE INDEX (by_city)
            WHERE city IS NOT NULL AND deleted = FALSE AND closed = FALSE GROUP BY city ORDER BY shops DESC, city LIMIT #{limit}
            """)
    List<Cities.Summary> findLargest(int limit);
}
