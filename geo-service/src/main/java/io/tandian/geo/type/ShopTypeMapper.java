package io.tandian.geo.type;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ShopTypeMapper {

    @Select("SELECT id, name, icon, sort FROM shop_type ORDER BY sort, id")
    List<ShopType> findAll();

    /** The lock that every writer of shops holds. */
    @Select("SELECT id FROM shop_revision WHERE id = 1 FOR UPDATE")
    long lockShops();

    @Select("SELECT EXISTS (SELECT 1 FROM shop WHERE type_id = #{id} AND deleted = FALSE)")
    boolean hasShops(long id);

    @Insert("INSERT INTO shop_type (name, icon, sort) VALUES (#{name}, #{icon}, #{sort})")
    void insert(String name, String icon, int sort);

    @Select("SELECT LAST_INSERT_ID()")
    long insertedId();

    @Update(
            "UPDATE shop_type SET name = COALESCE(#{name}, name), icon = COALESCE(#{icon}, icon), sort = COALESCE(#{sort}, sort) WHERE id = #{id}")
    void update(TypeFields fields);

    @Delete("DELETE FROM shop_type WHERE id = #{id}")
    void delete(long id);
}
