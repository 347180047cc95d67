package io.tandian.geo.importing;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.geo.shop.Shop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code updated} counts the rows that matched a shop, whether or not they changed it. */
record ImportReport(
        long created,
        long updated,
        List<Rejection> rejected,

        @Schema(description = "Only in a dry run: the first 10 shops as they were read. A new one has the id 0")
        @Nullable
        List<Shop> preview) {

    record Rejection(
            long row,
            String reason,

            @Schema(description = "The shop's name in that row") @Nullable
            String name,

            @Schema(description = "The file's own heading of the column at fault") @Nullable
            String column,

            @Schema(description = "The cell at fault") @Nullable
            String value) {}

    ImportReport withPreview(List<Shop> shops) {
        return new ImportReport(created, updated, rejected, shops);
    }
}
