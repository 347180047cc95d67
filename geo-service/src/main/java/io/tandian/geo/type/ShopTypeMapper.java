package io.tandian.geo.type;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ShopTypeMapper {

    @Select("SELECT id, name, icon, sort FROM shop_type ORDER BY sort, id")
    List<ShopType> findAll();
}
