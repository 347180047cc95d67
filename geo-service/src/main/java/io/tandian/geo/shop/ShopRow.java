package io.tandian.geo.shop;

import static java.util.Objects.requireNonNullElse;

import cn.hutool.core.util.ObjectUtil;
import cn.hutool.core.util.StrUtil;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.OneLine;
import io.tandian.common.geo.ShopFingerprint;
import io.tandian.geo.place.Point;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@TableName("shop")
final class ShopRow {

    @TableId
    Long id;

    String name = "";
    long typeId;
    String images = "";

    @Nullable
    String area;

    @Nullable
    String address;

    double x;
    double y;

    @Nullable
    Integer avgPrice;

    int sold;
    int comments;
    int score;

    @Nullable
    String openHours;

    @Nullable
    String city;

    @Nullable
    String phone;

    boolean closed;

    @Nullable
    Long mergedInto;

    String fingerprint;
    boolean deleted;
    long revision;
    long createdAt;
    long updatedAt;

    static String fingerprintOf(String name, Point position) {
        return ShopFingerprint.of(name, position.x(), position.y());
    }

    /** Takes the fields that are given. The position is in the stored datum. */
    void apply(ShopFields fields, Point position) {
        name = given(fields.name(), name);
        typeId = given(fields.typeId(), typeId);
        images = given(fields.images(), images);
        area = ObjectUtil.defaultIfNull(fields.area(), area);
        address = ObjectUtil.defaultIfNull(fields.address(), address);
        x = position.x();
        y = position.y();
        avgPrice = ObjectUtil.defaultIfNull(fields.avgPrice(), avgPrice);
        sold = given(fields.sold(), sold);
        comments = given(fields.comments(), comments);
        score = given(fields.score(), score);
        openHours = ObjectUtil.defaultIfNull(fields.openHours(), openHours);
        city = fields.city() == null ? city : StrUtil.trimToNull(fields.city());
        phone = fields.phone() == null ? phone : StrUtil.trimToNull(fields.phone());
        closed = fields.state() == null ? closed : ShopState.parse(fields.state()) == ShopState.CLOSED;
        fingerprint = fingerprintOf(name, position);
    }

    Shop toShop(Clock clock) {
        return toShop(clock, null);
    }

    Shop toShop(Clock clock, @Nullable List<Long> mergedIds) {
        return new Shop(
                id,
                OneLine.of(name),
                typeId,
                images,
                area,
                address,
                x,
                y,
                avgPrice,
                sold,
                comments,
                score,
                openHours,
                ApiTime.of(createdAt, clock),
                ApiTime.of(updatedAt, clock),
                null,
                city,
                phone,
                closed ? ShopState.CLOSED : ShopState.OPEN,
                mergedIds);
    }

    /** All that an import can change, without the differences in white space that a file does not carry. */
    List<Object> importedValues() {
        Stream<String> texts = Stream.of(OneLine.of(name), images, area, address, openHours, city, phone)
                .map(text -> StrUtil.trimToEmpty(text).replaceAll("\\s+", " "));
        return Stream.<Object>concat(texts, Stream.of(typeId, x, y, avgPrice, sold, comments, score, closed))
                .toList();
    }

    private static <T> T given(@Nullable T value, T current) {
        return requireNonNullElse(value, current);
    }
}
