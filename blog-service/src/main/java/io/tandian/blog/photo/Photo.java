package io.tandian.blog.photo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An encoded picture. Its bytes run to megabytes, so they are shared rather than copied or compared. */
@SuppressWarnings("ArrayRecordComponent")
public record Photo(PhotoFormat format, byte[] bytes) {

    /** For bytes that {@link Photos} produced. */
    public static Photo ofStored(byte[] bytes) {
        return new Photo(PhotoFormat.ofStored(bytes), bytes);
    }

    static Photo in(Path file) throws IOException {
        return ofStored(Files.readAllBytes(file));
    }
}
