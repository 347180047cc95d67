package io.tandian.geo.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.shop.DryRun;
import io.tandian.geo.shop.ShopFields;
import io.tandian.geo.shop.ShopWriter;
import io.tandian.geo.type.ShopTypes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Service;

@Service
class ShopImporter {

    private static final int MAX_ROWS = 500_000;

    /** {@code typeId} is for rows that name no known type, and {@code language} for the reasons in the report. */
    record Options(
            MediaType contentType,
            @Nullable Long typeId,
            Conversion conversion,
            boolean dryRun,
            @Nullable String language) {}

    private final ShopWriter writer;
    private final ShopTypes types;

    ShopImporter(ShopWriter writer, ShopTypes types) {
        this.writer = writer;
        this.types = types;
    }

    /** Reads the file twice, so that one which is refused as a whole has changed nothing. */
    ImportReport importFrom(InputStream body, Options options) throws IOException {
        if (options.typeId() != null) {
            types.requireExists(options.typeId());
        }
        Charset charset = requireNonNullElse(options.contentType().getCharset(), UTF_8);
        Path copy = Files.createTempFile("import-", null);
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                body.transferTo(out);
            }
            ShopFile file = options.contentType().getSubtype().endsWith("json")
                    ? new GeoJsonFile(copy, charset)
                    : new CsvFile(copy, charset);
            checkWhole(file);
            if (!options.dryRun()) {
                return run(file, options, batch -> writer.merge(batch, options.conversion()));
            }
            DryRun dryRun = writer.dryRun(options.conversion());
            return run(file, options, dryRun::merge).withPreview(dryRun.preview());
        } catch (CharacterCodingException e) {
            throw new ApiException(ErrorCode.IMPORT_CHARSET, charset.name());
        } finally {
            Files.delete(copy);
        }
    }

    private ImportReport run(ShopFile file, Options options, ToIntFunction<List<ShopFields>> merge) throws IOException {
        ImportRun run = new ImportRun(new RowInterpreter(types.all(), options.typeId()), merge, options.language());
        file.forEachEntry(run::add);
        return run.finish();
    }

    private static void checkWhole(ShopFile file) throws IOException {
        AtomicInteger rows = new AtomicInteger();
        file.forEachEntry(entry -> {
            if (rows.incrementAndGet() > MAX_ROWS) {
                throw new ApiException(ErrorCode.IMPORT_TOO_MANY_ROWS, MAX_ROWS);
            }
        });
    }
}
