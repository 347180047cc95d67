package io.tandian.blog.image;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** A file that is open for reading, so that it can be sent without being held in memory. */
record StoredFile(InputStream content, long length) implements Closeable {

    static StoredFile of(byte[] bytes) {
        return new StoredFile(new ByteArrayInputStream(bytes), bytes.length);
    }

    /** Closes the file too. */
    byte[] readAll() {
        try (content) {
            return content.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
