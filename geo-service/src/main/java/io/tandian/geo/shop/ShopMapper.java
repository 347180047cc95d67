package io.tandian.geo.shop;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ShopMapper extends BaseMapper<ShopRow> {

    record Traits(long id, long typeId, @Nullable String city) {}

    record Merge(long id, long intoId) {}

    /** Written out, because the generated statement is parsed anew for every row of an import. */
    @Override
    @Insert("""
            INSERT INTO shop (name, type_id, images, area, address, x, y, avg_price, sold, comments, score, open_hours,
              city, phone, closed, fingerprint, deleted, revision, created_at, updated_at)
            VALUES (#{name}, #{typeId}, #{images}, #{area}, #{address}, #{x}, #{y}, #{avgPrice}, #{sold}, #{comments},
              #{score}, #{openHours}, #{city}, #{phone}, #{closed}, #{fingerprint}, #{deleted}, #{revision}, #{createdAt}, #{updatedAt})
            """)
    @Options(useGeneratedKeys = true, keyProperty = "id")
    int insert(ShopRow row);

    @Select("SELECT latest FROM shop_revision WHERE id = 1")
    long latestRevision();

    @Select("SELECT latest FROM shop_revision WHERE id = 1 FOR UPDATE")
    long lockRevision();

    @Update("UPDATE shop_revision SET latest = #{latest} WHERE id = 1")
    void setRevision(long latest);

    @Select("SELECT * FROM shop WHERE id = #{id} AND deleted = FALSE")
    Optional<ShopRow> findLive(long id);

    @Select("""
            <script>
            SELECT * FROM shop s FORCE INDEX (by_fingerprint)
            WHERE (deleted = FALSE OR (SELECT deleted FROM shop target WHERE target.id = s.merged_into) = FALSE) AND fingerprint IN
            <foreach collection="fingerprints" item="each" open="(" separator="," close=")">#{each}</foreach>
            ORDER BY deleted, id
            </script>
            """)
    List<ShopRow> findByFingerprints(@Param("fingerprints") Collection<String> fingerprints);

    @Select("SELECT id FROM shop WHERE id > #{id} ORDER BY id LIMIT #{limit}")
    List<Long> findIdsAfter(long id, int limit);

    @Select("SELECT * FROM shop WHERE id IN (${ids})")
    List<ShopRow> findAll(@Param("ids") String ids);

    @Select("SELECT * FROM shop WHERE id > #{id} AND deleted = FALSE ORDER BY id LIMIT #{limit}")
    List<ShopRow> findLiveAfter(long id, int limit);

    @Select("SELECT id, merged_into FROM shop WHERE merged_into IN (${ids}) ORDER BY id")
    List<Merge> findMergesInto(@Param("ids") String ids);

    @Select(
            "SELECT asked.id, s.type_id, s.city FROM shop asked JOIN shop s ON s.id = COALESCE(asked.merged_into, asked.id) WHERE asked.id IN (${ids})")
    List<Traits> findTraits(@Param("ids") String ids);

    @Select("SELECT deployment FROM shop_revision WHERE id = 1")
    String deployment();
}
