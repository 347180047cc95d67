package io.tandian.geo.importing;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.geo.rating.Tally;
import io.tandian.geo.shop.Shop;
import io.tandian.geo.shop.ShopView;
import java.util.List;
import org.jspecify.annotations.Nullable;

record ImportReport(
        long created,

        @Schema(description = "The rows that matched a shop, whether or not they changed it")
        long updated,

        @Schema(description = "The shops that existed, and were changed")
        long changed,

        List<Rejection> rejected,

        @Schema(description = "Of rows that were imported all the same. Each kind stands once")
        List<Warning> warnings,

        @Schema(description = "Only in a dry run: the first 10 shops as they were read. A new one has the id 0")
        @Nullable
        List<ShopView> preview) {

    record Rejection(
            long row,
            String reason,

            @Schema(description = "The shop's name in that row") @Nullable
            String name,

            @Schema(description = "The file's own heading of the column at fault") @Nullable
            String column,

            @Schema(description = "The cell at fault") @Nullable
            String value) {}

    record Warning(
            @Schema(description = "The first row that it is about, or 0 if it is about the whole file")
            long row,

            @Schema(description = "How many rows it is about")
            long rows,

            String reason) {}

    ImportReport withPreview(List<Shop> shops) {
        return new ImportReport(
                created,
                updated,
                changed,
                rejected,
                warnings,
                shops.stream().map(shop -> new ShopView(shop, Tally.NONE)).toList());
    }
}
