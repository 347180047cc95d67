package io.tandian.stats.export;

import io.tandian.common.api.CursorPage;
import io.tandian.common.blog.PostPhoto;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.util.StreamUtils;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes one export as a ZIP. It holds one page of rows or one photo at a time, and the names of the photos. A ZIP ends with its list
 * of contents, so one that a failure cuts short does not open.
 */
final class Archive {

    private static final List<String> PHOTO_FIELDS = List.of("images", "icon", "withheldIcon", "path");
    private static final Pattern STORED_PHOTO = Pattern.compile("/imgs/blogs/([\\w/-]+\\.\\w+)");
    private static final String PHOTO_FOLDER = "photos/";

    private final Sources sources;
    private final JsonMapper json;
    private final long userId;
    private final ZipOutputStream zip;
    private final Set<String> photoNames = new LinkedHashSet<>();

    Archive(Sources sources, JsonMapper json, long userId, OutputStream out) {
        this.sources = sources;
        this.json = json;
        this.userId = userId;
        this.zip = new ZipOutputStream(new BufferedOutputStream(out));
    }

    /** A ZIP takes one entry at a time, so the page grows in a file while the sections are written. */
    void write() throws IOException {
        Path pageFile = Files.createTempFile("export-", ".html");
        try {
            try (Writer writer = Files.newBufferedWriter(pageFile)) {
                OfflinePage page = new OfflinePage(writer);
                for (Section section : Section.values()) {
                    write(section, page);
                }
            }
            zip.putNextEntry(new ZipEntry("index.html"));
            Files.copy(pageFile, zip);
        } finally {
            Files.delete(pageFile);
        }
        writePhotos();
        zip.close();
    }

    private void write(Section section, OfflinePage page) throws IOException {
        page.begin(section);
        zip.putNextEntry(new ZipEntry(section.label() + ".json"));
        try (SequenceWriter array = json.writerWithDefaultPrettyPrinter()
                .without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .writeValuesAsArray(StreamUtils.nonClosing(zip))) {
            String cursor = "0";
            while (cursor != null) {
                CursorPage<Map<String, Object>> rows = sources.page(section, userId, Long.parseLong(cursor));
                for (Map<String, Object> row : rows.list()) {
                    List<String> photos = photosIn(row);
                    photoNames.addAll(photos);
                    array.write(row);
                    page.add(row, photos.stream().map(PHOTO_FOLDER::concat).toList());
                }
                cursor = rows.cursor();
            }
        }
    }

    private void writePhotos() throws IOException {
        // They are compressed already.
        zip.closeEntry();
        zip.setLevel(Deflater.NO_COMPRESSION);
        for (String name : photoNames) {
            Optional<byte[]> photo = sources.photo(userId, name);
            if (photo.isPresent()) {
                zip.putNextEntry(new ZipEntry(PHOTO_FOLDER + name));
                zip.write(photo.get());
            }
        }
    }

    /** An imported post may also link to other sites, which are not fetched. */
    private static List<String> photosIn(Map<String, Object> row) {
        return PHOTO_FIELDS.stream()
                .flatMap(field -> PostPhoto.pathsIn(row.getOrDefault(field, "").toString()).stream())
                .map(STORED_PHOTO::matcher)
                .filter(Matcher::matches)
                .map(path -> path.group(1))
                .toList();
    }
}
