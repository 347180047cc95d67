package io.tandian.geo.shop;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ShopMapper extends BaseMapper<ShopRow> {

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
            SELECT * FROM shop FORCE INDEX (by_fingerprint) WHERE deleted = FALSE AND fingerprint IN
            <foreach collection="fingerprints" item="each" open="(" separator="," close=")">#{each}</foreach>
            ORDER BY id
            </script>
            """)
    List<ShopRow> findByFingerprints(@Param("fingerprints") Collection<String> fingerprints);

    @Select("SELECT id FROM shop WHERE id > #{id} ORDER BY id LIMIT #{limit}")
    List<Long> findIdsAfter(long id, int limit);
}
