package io.tandian.geo.importing;

import static java.util.stream.Collectors.joining;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.geo.shop.ShopFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one file's good rows in batches, and notes why the others were rejected. */
final class ImportRun {

    private static final int BATCH = 500;

    /** Later rejections have only a row and a reason, so that a large file of bad rows does not fill the heap. */
    private static final int MAX_DETAILED = 1_000;

    private static final int MAX_QUOTED_LENGTH = 100;

    private final RowInterpreter interpreter;
    private final ToIntFunction<List<ShopFields>> merge;
    private final @Nullable String language;

    private final List<ShopFields> batch = new ArrayList<>();
    private final List<ImportReport.Rejection> rejected = new ArrayList<>();
    private long written;
    private long created;

    /** {@code merge} stores a batch, and returns how many shops it created. */
    ImportRun(RowInterpreter interpreter, ToIntFunction<List<ShopFields>> merge, @Nullable String language) {
        this.interpreter = interpreter;
        this.merge = merge;
        this.language = language;
    }

    void add(ShopFile.Entry entry) {
        Map<Column, String> cells = Map.of();
        try {
            cells = entry.cells().get();
            batch.add(interpreter.interpret(cells));
        } catch (ApiException refusal) {
            rejected.add(rejectionOf(entry, rejected.size() < MAX_DETAILED ? cells : Map.of(), refusal));
        }
        if (batch.size() == BATCH) {
            flush();
        }
    }

    ImportReport finish() {
        if (!batch.isEmpty()) {
            flush();
        }
        return new ImportReport(created, written - created, rejected, null);
    }

    private ImportReport.Rejection rejectionOf(ShopFile.Entry entry, Map<Column, String> cells, ApiException refusal) {
        Stream<Column> suspects = refusal.code() == ErrorCode.IMPORT_TYPE_MISSING
                ? Stream.of(Column.TYPE, Column.TYPE_ID)
                : refusal.field().flatMap(Column::named).stream();
        Optional<Column> atFault = suspects.filter(cells::containsKey).findFirst();
        return new ImportReport.Rejection(
                entry.number(),
                // Interned, because every row of a large file may have the same reason.
                refusal.message(language).intern(),
                quoted(cells.get(Column.NAME)),
                quoted(atFault.map(entry.heading()).orElse(null)),
                quoted(atFault.map(cells::get).orElse(null)));
    }

    private static @Nullable String quoted(@Nullable String cell) {
        return cell == null || cell.isBlank()
                ? null
                : cell.strip()
                        .codePoints()
                        .limit(MAX_QUOTED_LENGTH)
                        .mapToObj(Character::toString)
                        .collect(joining());
    }

    private void flush() {
        created += merge.applyAsInt(batch);
        written += batch.size();
        batch.clear();
    }
}
