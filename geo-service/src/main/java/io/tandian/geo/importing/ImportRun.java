package io.tandian.geo.importing;

import static java.util.stream.Collectors.joining;

import io.tandian.common.api.ApiException;
import io.tandian.geo.shop.ShopFields;
import io.tandian.geo.shop.Written;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one file's good rows in batches, and notes why the others were rejected. */
final class ImportRun {

    private static final int BATCH = 500;

    /** Later rejections have only a row and a reason, so that a large file of bad rows does not fill the heap. */
    private static final int MAX_DETAILED = 1_000;

    private static final int MAX_QUOTED_LENGTH = 100;
    private static final int MAX_WARNINGS = 200;

    private final RowInterpreter interpreter;
    private final Function<List<ShopFields>, Written> store;
    private final @Nullable String language;

    private final List<ShopFields> batch = new ArrayList<>();
    private final List<ImportReport.Rejection> rejected = new ArrayList<>();
    private final Map<String, ImportReport.Warning> warnings = new LinkedHashMap<>();
    private long changed;
    private long written;
    private long created;

    ImportRun(RowInterpreter interpreter, Function<List<ShopFields>, Written> store, @Nullable String language) {
        this.interpreter = interpreter;
        this.store = store;
        this.language = language;
    }

    void add(ShopFile.Entry entry) {
        Map<Column, String> cells = Map.of();
        try {
            cells = entry.cells().get();
            List<ApiException> doubts = new ArrayList<>();
            batch.add(interpreter.interpret(cells, doubts::add));
            doubts.forEach(doubt -> warn(entry.number(), doubt));
        } catch (ApiException refusal) {
            rejected.add(rejectionOf(entry, rejected.size() < MAX_DETAILED ? cells : Map.of(), refusal));
        }
        if (batch.size() == BATCH) {
            flush();
        }
    }

    void warn(long row, ApiException doubt) {
        String reason = doubt.message(language);
        if (warnings.size() < MAX_WARNINGS || warnings.containsKey(reason)) {
            warnings.merge(
                    reason,
                    new ImportReport.Warning(row, row == 0 ? 0 : 1, reason),
                    (first, next) -> new ImportReport.Warning(first.row(), first.rows() + 1, reason));
        }
    }

    ImportReport finish() {
        if (!batch.isEmpty()) {
            flush();
        }
        return new ImportReport(created, written - created, changed, rejected, List.copyOf(warnings.values()), null);
    }

    private ImportReport.Rejection rejectionOf(ShopFile.Entry entry, Map<Column, String> cells, ApiException refusal) {
        Stream<Column> suspects = switch (refusal.code()) {
            case IMPORT_TYPE_MISSING -> Stream.of(Column.TYPE, Column.TYPE_ID);
            case IMPORT_ID_TWICE -> Stream.of(Column.EXPORT_ID);
            case IMPORT_ORDER_AMBIGUOUS -> Headings.PAIRS.stream();
            default ->
                refusal.field().flatMap(Column::named).stream()
                        .flatMap(column ->
                                Set.of(Column.X, Column.Y, Column.POSITION).contains(column)
                                        ? Stream.concat(Stream.of(column), Headings.PAIRS.stream())
                                        : Stream.of(column));
        };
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
        Written result = store.apply(batch);
        created += result.created();
        changed += result.changed();
        written += batch.size();
        batch.clear();
    }
}
