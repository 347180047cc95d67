package io.tandian.blog.photo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import javax.imageio.stream.ImageInputStream;

/** Reads that {@link ImageInputStream} lacks. */
final class Bytes {

    private Bytes() {}

    static byte[] read(ImageInputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return bytes;
    }

    static String text(ImageInputStream in, int length) throws IOException {
        return new String(read(in, length), ISO_8859_1);
    }

    /** Steps over the text if it comes next. */
    static boolean skipText(ImageInputStream in, String text) throws IOException {
        long start = in.getStreamPosition();
        if (start + text.length() <= in.length() && text(in, text.length()).equals(text)) {
            return true;
        }
        in.seek(start);
        return false;
    }
}
