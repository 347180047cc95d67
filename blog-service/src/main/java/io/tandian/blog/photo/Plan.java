package io.tandian.blog.photo;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;

/**
 * How to redraw one picture within a memory limit.
 *
 * @param step decoding keeps one row and one column in this many
 * @param totalBytes the most memory in use at any one stage, on and off the heap
 */
record Plan(int step, long totalBytes) {

    private static final int PACKED_BYTES_PER_PIXEL = Integer.BYTES;

    /** Subsamples more than is preferred if it must, which can leave a picture smaller than its target. */
    static Plan within(long heapLimit, Header header, Size target, int preferredStep) {
        for (int step = preferredStep; step <= header.size().longerSide(); step++) {
            long heapBytes = heapBytes(header, target, step);
            if (heapBytes <= heapLimit) {
                return new Plan(step, heapBytes + header.memoryNeed().nativeBytes());
            }
        }
        throw new ApiException(ErrorCode.IMAGE_TOO_LARGE, Limits.MEGAPIXELS);
    }

    private static long heapBytes(Header header, Size target, int step) {
        Size kept = header.size().subsampled(step);
        long packed = kept.pixels() * PACKED_BYTES_PER_PIXEL;
        long result = target.pixels() * PACKED_BYTES_PER_PIXEL;
        long decoding = header.memoryNeed().heapBytesToKeep(kept);
        long packing = kept.pixels() * header.memoryNeed().bytesPerPixel() + packed;
        long scaling = packed + Math.max(packed / 2, result);
        // A PNG of noise is as large as its pixels, in a buffer that doubles and is then copied.
        long encoding = result * (header.storedAs() == PhotoFormat.PNG ? 4 : 3);
        return Math.max(Math.max(decoding, packing), Math.max(scaling, encoding));
    }
}
