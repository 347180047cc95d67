package io.tandian.blog.photo;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.util.stream.Stream;
import javax.imageio.stream.ImageInputStream;

/** The formats that may be uploaded, under the names that ImageIO knows them by. */
enum SourceFormat {
    JPEG,
    PNG,
    WEBP,
    GIF;

    private static final int SIGNATURE_BYTES = 32;

    static SourceFormat of(ImageInputStream in) throws IOException {
        String start = Bytes.text(in, (int) Math.min(SIGNATURE_BYTES, in.length()));
        if (start.startsWith("\377\330\377")) {
            return JPEG;
        }
        if (start.startsWith("\211PNG\r\n\032\n")) {
            return PNG;
        }
        if (start.startsWith("RIFF") && start.startsWith("WEBP", 8)) {
            return WEBP;
        }
        if (start.startsWith("GIF87a") || start.startsWith("GIF89a")) {
            return GIF;
        }
        throw new ApiException(isHeic(start) ? ErrorCode.IMAGE_HEIC : ErrorCode.IMAGE_FORMAT_UNSUPPORTED);
    }

    /** AVIF shares the container, and differs in the brands that it lists. */
    private static boolean isHeic(String start) {
        return start.startsWith("ftyp", 4)
                && Stream.of("heic", "heix", "heim", "heis", "hevc", "hevx").anyMatch(start::contains);
    }
}
