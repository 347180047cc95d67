package io.tandian.geo.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Datum;
import io.tandian.geo.shop.Shop;
import io.tandian.geo.shop.Shops;
import io.tandian.geo.type.ShopTypes;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Writes every shop as CSV that can be edited in a spreadsheet, and imported again. It holds nothing that is computed. */
@Service
class ShopExporter {

    private static final int BATCH = 2_000;

    /** About a centimetre, and as many digits as Excel keeps when it saves a CSV file. */
    private static final int DECIMALS = 7;

    private final Shops shops;
    private final ShopTypes types;

    ShopExporter(Shops shops, ShopTypes types) {
        this.shops = shops;
        this.types = types;
    }

    void writeTo(OutputStream body, Conversion conversion) throws IOException {
        Map<Column, Function<Shop, @Nullable Object>> columns = columns(conversion.client());
        Writer text = new BufferedWriter(new OutputStreamWriter(body, UTF_8));
        // Excel takes a file with no byte-order mark for the system's own charset.
        text.write('\uFEFF');
        CSVPrinter csv = CSVFormat.DEFAULT.print(text);
        csv.printRecord(columns.keySet().stream().map(Column::heading));
        List<Shop> batch = shops.storedAfter(0, BATCH);
        while (!batch.isEmpty()) {
            for (Shop stored : batch) {
                Shop shop = stored.seenFrom(null, conversion);
                csv.printRecord(columns.values().stream().map(cell -> Objects.toString(cell.apply(shop), "")));
            }
            batch = shops.storedAfter(batch.get(batch.size() - 1).id(), BATCH);
        }
        csv.flush();
    }

    private Map<Column, Function<Shop, @Nullable Object>> columns(Datum datum) {
        String deployment = shops.deployment();
        TypeNames typeNames = new TypeNames(types.all());
        Map<Column, Function<Shop, @Nullable Object>> columns = new LinkedHashMap<>();
        columns.put(Column.EXPORT_ID, shop -> ExportText.idOf(deployment, shop.id()));
        columns.put(Column.NAME, shop -> ExportText.guarded(shop.name()));
        columns.put(Column.TYPE, shop -> ExportText.guarded(typeNames.cellOf(shop.typeId())));
        columns.put(Column.CITY, shop -> ExportText.guarded(shop.city()));
        columns.put(Column.AREA, shop -> ExportText.guarded(shop.area()));
        columns.put(Column.ADDRESS, shop -> ExportText.guarded(shop.address()));
        columns.put(Column.PHONE, shop -> ExportText.guarded(shop.phone()));
        columns.put(Column.X, shop -> degrees(shop.x()));
        columns.put(Column.Y, shop -> degrees(shop.y()));
        columns.put(Column.DATUM, shop -> datum.name().toLowerCase(Locale.ROOT));
        columns.put(Column.AVG_PRICE, Shop::avgPrice);
        columns.put(Column.SOLD, Shop::sold);
        columns.put(Column.COMMENTS, Shop::comments);
        columns.put(Column.SCORE, shop -> BigDecimal.valueOf(shop.score(), 1));
        columns.put(Column.OPEN_HOURS, shop -> ExportText.guarded(shop.openHours()));
        columns.put(Column.IMAGES, shop -> ExportText.guarded(shop.images()));
        columns.put(Column.STATE, shop -> shop.state().name().toLowerCase(Locale.ROOT));
        return columns;
    }

    /** Towards zero, so that the highest latitude stays in range. */
    private static String degrees(double value) {
        return BigDecimal.valueOf(value)
                .setScale(DECIMALS, RoundingMode.DOWN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
