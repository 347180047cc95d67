package io.tandian.geo.importing;

import static java.util.stream.Collectors.toMap;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a column or a property can hold, and the names by which it is known. */
enum Column {
    NAME("name shop_name store_name 名称 名稱 店名 店铺名称 店鋪名稱 商户名称 商戶名稱 商家名称 门店名称"),
    X("x lng lon long longitude 经度 經度"),
    Y("y lat latitude 纬度 緯度"),
    TYPE_ID("type_id 类型id 類型id"),
    TYPE("type type_name category 类型 類型 类别 類別 分类 分類"),
    IMAGES("images image photos photo 图片 圖片"),
    AREA("area district county 商圈 区域 區域 区县 縣市"),
    ADDRESS("address addr 地址 详细地址 詳細地址"),
    AVG_PRICE("avg_price price 人均 人均价格 人均價格 人均消费 人均消費 均价 均價"),
    SOLD("sold sales 销量 銷量"),
    COMMENTS("comments comment_count review_count 评论数 評論數 点评数"),
    SCORE("score rating stars 评分 評分 星级 星級"),
    OPEN_HOURS("open_hours opening_hours hours 营业时间 營業時間"),
    CITY("city city_name addr:city 城市 所在城市"),
    PHONE("phone tel telephone 电话 電話 联系电话 聯絡電話"),
    STATE("state"),

    /** Both coordinates in one cell, in an order that the cell itself must show. */
    POSITION("location position coordinates coords wkt geometry geom 坐标 坐標 座標 位置 经纬度 經緯度"),
    LNG_LAT("lnglat lonlat xy"),
    LAT_LNG("latlng latlon latlong yx"),

    /** These two are an export's. */
    EXPORT_ID("tandian_id"),
    DATUM("datum");

    /** A unit in brackets at the end, and anything that is not a letter or a digit. */
    private static final Pattern DECORATION = Pattern.compile("\\([^()]*\\)\\s*$|[^\\p{L}\\p{N}]");

    private static final Map<String, Column> BY_NAME = Arrays.stream(values())
            .flatMap(column -> Arrays.stream(column.names.split(" ")).map(name -> Map.entry(fold(name), column)))
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

    private final String names;

    Column(String names) {
        this.names = names;
    }

    /** Makes "Avg Price (元)", "avgPrice" and "ＡＶＧ_PRICE" the same. */
    static String fold(String name) {
        return DECORATION
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    static Optional<Column> named(String name) {
        return Optional.ofNullable(BY_NAME.get(fold(name)));
    }

    /** The heading that an export gives it. */
    String heading() {
        return names.substring(0, (names + " ").indexOf(' '));
    }

    /** Such as {@code [x, lng, lon]}. */
    String describe() {
        return "[" + names.replace(" ", ", ") + "]";
    }
}
