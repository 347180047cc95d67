package io.tandian.geo.shop;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.redis.ValueKey;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code score} is ten times the stars. {@code distance} is in metres, and only in a search around a point. */
@Schema(name = "ShopDetails")
public record Shop(
        long id,
        String name,
        long typeId,
        String images,
        @Nullable String area,
        @Nullable String address,
        double x,
        double y,
        @Nullable Integer avgPrice,
        int sold,
        int comments,
        int score,
        @Nullable String openHours,
        LocalDateTime createTime,
        LocalDateTime updateTime,
        @Nullable Double distance,
        @Nullable String city,
        @Nullable String phone,
        ShopState state,

        @Schema(description = "The shops that were merged into this one. Their ids give this shop too") @Nullable
        List<Long> mergedIds) {

    static final ValueKey<Shop> KEY = new ValueKey<>(ShopCard.KEY.prefix(), Shop.class);

    /** Refuses a cached value of the first release, which lacks the newer fields, so that it is loaded again. */
    public Shop {
        requireNonNull(state, "state");
    }

    public Point position() {
        return new Point(x, y);
    }

    /** As a client sees it: in its datum, and with the distance from its point, which is in the stored datum. */
    public Shop seenFrom(@Nullable Point centre, Conversion conversion) {
        Point shown = conversion.toClient(position());
        Double metres = centre == null ? null : centre.metresTo(position());
        return new Shop(
                id,
                name,
                typeId,
                images,
                area,
                address,
                shown.x(),
                shown.y(),
                avgPrice,
                sold,
                comments,
                score,
                openHours,
                createTime,
                updateTime,
                metres,
                city,
                phone,
                state,
                mergedIds);
    }
}
