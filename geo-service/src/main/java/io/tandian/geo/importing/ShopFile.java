package io.tandian.geo.importing;

import io.tandian.common.api.ApiException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A file of shops, which can be read more than once and is never held in memory. */
interface ShopFile {

    /**
     * One shop.
     *
     * @param cells its cells as text; getting them may refuse this row alone
     * @param heading what the file calls a column that has a cell
     */
    record Entry(long number, Supplier<Map<Column, String>> cells, Function<Column, String> heading) {}

    /** Refuses the whole file if it cannot be read to its end. */
    void forEachEntry(Consumer<Entry> action) throws IOException;

    /** What the operator should know of the file as a whole, once it has been read. */
    default List<ApiException> warnings() {
        return List.of();
    }
}
