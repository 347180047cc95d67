package io.tandian.geo.importing;

import io.tandian.common.api.ApiException;
import io.tandian.geo.shop.ShopFields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Writes one file's good rows in batches, and notes why the others were rejected. */
final class ImportRun {

    private static final int BATCH = 500;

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
        try {
            batch.add(interpreter.interpret(entry.cells().get()));
        } catch (ApiException refusal) {
            // Interned, because every row of a large file may have the same reason.
            rejected.add(new ImportReport.Rejection(
                    entry.number(), refusal.message(language).intern()));
        }
        if (batch.size() == BATCH) {
            flush();
        }
    }

    ImportReport finish() {
        if (!batch.isEmpty()) {
            flush();
        }
        return new ImportReport(created, written - created, rejected);
    }

    private void flush() {
        created += merge.applyAsInt(batch);
        written += batch.size();
        batch.clear();
    }
}
