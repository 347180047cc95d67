package io.tandian.deploy.course;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Copies the photos that rows refer to, under the paths that they already have. blog-service redraws each one when it is
 * first asked for, so what it serves is as clean as an upload.
 */
final class PhotoImport implements AutoCloseable {

    /** The owner of icons and shop photos. No such post exists, so it never lets go of them. */
    private static final long NO_POST = 0;

    /** Perhaps with the old site's address in front. No segment can climb out of the folder. */
    private static final Pattern OWN_PHOTO =
            Pattern.compile("(?:https?://[^/]+)?/imgs(/blogs(?:/[\\w-][\\w.-]{0,63}){1,3})");

    private final Tally tally = new Tally("photos");
    private final @Nullable Path from;
    private final @Nullable Path to;
    private final TargetSchema.Inserts images;
    private final TargetSchema.Inserts uses;

    /** With no {@code from} no photo is brought, and with no {@code to} no file is written. */
    PhotoImport(@Nullable Path from, @Nullable Path to, TargetSchema blog) throws SQLException {
        this.from = from;
        this.to = to;
        this.images = blog.into("image", "path, created_at");
        this.uses = blog.into("post_image", "post_id, path");
    }

    Tally tally() {
        return tally;
    }

    /** For a row that is already there: a run with photos mends the links that an earlier run without them left. */
    String onDuplicate(String column) {
        return column + " = " + mended(column);
    }

    /** The SQL for the value that {@link #onDuplicate} gives the column. */
    String mended(String column) {
        return from == null ? column : "VALUES(" + column + ")";
    }

    /** Brings the photos of a user or a shop, and returns the value to store. */
    String keep(String joined) throws SQLException {
        return attach(NO_POST, joined);
    }

    /** Brings the photos of a post, and returns the value to store. */
    String attach(long postId, String joined) throws SQLException {
        List<String> references = new ArrayList<>();
        for (String reference : joined.split(",", -1)) {
            references.add(from == null || reference.isBlank() ? reference : bring(postId, reference, from));
        }
        return String.join(",", references);
    }

    @Override
    public void close() throws SQLException {
        try (images;
                uses) {
            // Closing sends their last batches.
        }
    }

    private String bring(long postId, String reference, Path folder) throws SQLException {
        Matcher own = OWN_PHOTO.matcher(reference.strip());
        if (!own.matches()) {
            tally.skip("it is not under /imgs/blogs, and stays a link");
            return reference;
        }
        String relative = own.group(1).substring(1);
        if (!Files.isRegularFile(folder.resolve(relative)) || !Files.isReadable(folder.resolve(relative))) {
            tally.skip("its file is missing or unreadable, and it stays a link");
            return reference;
        }
        if (to != null) {
            copy(folder.resolve(relative), to.resolve("imported").resolve(relative));
        }
        String path = "/imgs/" + relative;
        images.add(path, 0);
        uses.add(postId, path);
        tally.write();
        return path;
    }

    /** A copy that was cut short has the wrong size, and is made again. */
    private static void copy(Path original, Path copy) {
        try {
            if (!Files.exists(copy) || Files.size(copy) != Files.size(original)) {
                Files.createDirectories(requireNonNull(copy.getParent()));
                Files.copy(original, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
