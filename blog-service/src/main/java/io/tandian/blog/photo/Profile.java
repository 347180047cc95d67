package io.tandian.blog.photo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.color.ICC_Profile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.InflaterInputStream;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Where a PNG keeps its ICC colour profile, which its decoder ignores. */
record Profile(long position, long length) {

    static final Profile NONE = new Profile(0, 0);

    /** For the JPEG and WebP decoders, which allocate the size that a profile's first four bytes declare. */
    static void checkDeclaredSize(ImageInputStream in) throws IOException {
        int declared = ByteBuffer.wrap(Bytes.read(in, Integer.BYTES)).getInt();
        Limits.requireSound(declared >= 0 && declared <= Limits.PROFILE_BYTES, "a smaller colour profile");
    }

    /** Null if there is none or it is broken: browsers then take the pixels as sRGB, and so do we. */
    @Nullable
    ICC_Profile read(ImageInputStream in) {
        if (length == 0 || length > Limits.PROFILE_BYTES) {
            return null;
        }
        try {
            in.seek(position);
            byte[] chunk = Bytes.read(in, (int) length);
            // A name, its terminator and the compression method come first.
            int start = new String(chunk, ISO_8859_1).indexOf('\0') + 2;
            try (InputStream data =
                    new InflaterInputStream(new ByteArrayInputStream(chunk, start, chunk.length - start))) {
                return ICC_Profile.getInstance(data.readNBytes(Limits.PROFILE_BYTES));
            }
        } catch (IOException | IllegalArgumentException e) {
            return null;
        }
    }
}
