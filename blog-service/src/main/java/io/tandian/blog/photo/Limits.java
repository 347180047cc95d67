package io.tandian.blog.photo;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import javax.imageio.IIOException;

/** What a file may ask of us. */
final class Limits {

    static final int MEGAPIXELS = 100;

    /** Lossless WebP data, which includes WebP's transparency, is decoded whole whatever the subsampling. */
    static final int LOSSLESS_WEBP_MEGAPIXELS = 25;

    static final int PROFILE_BYTES = 4 << 20;

    /** A decoder holds several whole rows. This is libpng's limit too. */
    private static final int SIDE = 1_000_000;

    private Limits() {}

    static void requireAtMost(int megapixels, Size size) {
        if (size.pixels() > megapixels * 1_000_000L || size.longerSide() > SIDE) {
            throw new ApiException(ErrorCode.IMAGE_TOO_LARGE, megapixels);
        }
    }

    static void requireSound(boolean condition, String expectation) throws IIOException {
        if (!condition) {
            throw new IIOException("Expected " + expectation);
        }
    }
}
