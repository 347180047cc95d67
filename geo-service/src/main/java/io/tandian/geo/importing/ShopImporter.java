package io.tandian.geo.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.shop.DryRun;
import io.tandian.geo.shop.ShopFields;
import io.tandian.geo.shop.ShopWriter;
import io.tandian.geo.shop.Shops;
import io.tandian.geo.shop.Written;
import io.tandian.geo.type.ShopTypes;
import io.tandian.platform.load.Share;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Service;

@Service
class ShopImporter {

    private static final int MAX_ROWS = 500_000;

    /** {@code language} is for the reasons in the report. */
    record Options(
            MediaType contentType,
            Headings headings,
            RowInterpreter.Defaults defaults,
            Conversion conversion,
            boolean dryRun,
            @Nullable String language) {}

    /** A workbook's texts are held in memory. */
    private final Share workbooks = new Share("workbooks", 1, 4);

    private final ShopWriter writer;
    private final Shops shops;
    private final ShopTypes types;

    ShopImporter(ShopWriter writer, Shops shops, ShopTypes types) {
        this.writer = writer;
        this.shops = shops;
        this.types = types;
    }

    ImportReport importFrom(InputStream body, Options options) throws IOException {
        types.requireStored(Stream.ofNullable(options.defaults().typeId()).collect(toSet()));
        Charset charset = requireNonNullElse(options.contentType().getCharset(), UTF_8);
        Path copy = Files.createTempFile("import-", null);
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                body.transferTo(out);
            }
            if (Files.size(copy) > 0 && Workbook.isOne(copy)) {
                return importWorkbook(new Workbook(copy, options.headings()), options);
            }
            return importFile(
                    options.contentType().getSubtype().endsWith("json")
                            ? new GeoJsonFile(copy, charset, options.headings())
                            : new CsvFile(copy, charset, options.headings()),
                    options);
        } catch (CharacterCodingException e) {
            throw new ApiException(ErrorCode.IMPORT_CHARSET, charset.name());
        } finally {
            Files.delete(copy);
        }
    }

    private ImportReport importWorkbook(Workbook file, Options options) throws IOException {
        workbooks.enter();
        try {
            return importFile(file, options);
        } finally {
            workbooks.leave();
        }
    }

    /** Reads the file twice, so that one which is refused as a whole has changed nothing. */
    private ImportReport importFile(ShopFile file, Options options) throws IOException {
        String deployment = shops.deployment();
        Set<Long> repeatedIds = checkWhole(file, deployment);
        RowInterpreter interpreter = new RowInterpreter(types.all(), options.defaults(), deployment, repeatedIds);
        if (!options.dryRun()) {
            return run(file, interpreter, options, batch -> writer.upsert(batch, options.conversion()));
        }
        DryRun dryRun = writer.dryRun(options.conversion());
        return run(file, interpreter, options, dryRun::upsert).withPreview(dryRun.preview());
    }

    private static ImportReport run(
            ShopFile file, RowInterpreter interpreter, Options options, Function<List<ShopFields>, Written> store)
            throws IOException {
        ImportRun run = new ImportRun(interpreter, store, options.language());
        file.warnings().forEach(warning -> run.warn(0, warning));
        file.forEachEntry(run::add);
        return run.finish();
    }

    /** Returns the ids of the shops that more than one row names. */
    private static Set<Long> checkWhole(ShopFile file, String deployment) throws IOException {
        AtomicInteger rows = new AtomicInteger();
        Set<Long> named = new HashSet<>();
        Set<Long> repeated = new HashSet<>();
        file.forEachEntry(entry -> {
            if (rows.incrementAndGet() > MAX_ROWS) {
                throw new ApiException(ErrorCode.IMPORT_TOO_MANY_ROWS, MAX_ROWS);
            }
            shopIdIn(entry, deployment).filter(id -> !named.add(id)).ifPresent(repeated::add);
        });
        return repeated;
    }

    private static Optional<Long> shopIdIn(ShopFile.Entry entry, String deployment) {
        try {
            return Optional.ofNullable(RowInterpreter.shopIdIn(entry.cells().get(), deployment));
        } catch (ApiException refusal) {
            // The second reading reports this row.
            return Optional.empty();
        }
    }
}
