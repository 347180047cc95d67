package io.tandian.blog.photo;

/**
 * What a file says about itself. We read this ourselves, in constant memory, because the decoders allocate whatever a
 * file asks for as soon as they open it.
 *
 * @param profile the colour profile, if the decoder does not apply it
 */
record Header(
        SourceFormat format,
        Size size,
        Orientation orientation,
        Profile profile,
        PhotoFormat storedAs,
        MemoryNeed memoryNeed) {

    /**
     * The memory that decoding takes.
     *
     * @param bytesPerPixel for each pixel that subsampling keeps
     * @param heapBytes on top of that, whatever the subsampling
     * @param nativeBytes outside the heap
     * @param meteredUntil the position before which the file could ask for more than this, or 0
     */
    record MemoryNeed(int bytesPerPixel, long heapBytes, long nativeBytes, long meteredUntil) {

        static MemoryNeed of(int bytesPerPixel, long heapBytes) {
            return new MemoryNeed(bytesPerPixel, heapBytes, 0, 0);
        }

        long heapBytesToKeep(Size kept) {
            return heapBytes + kept.pixels() * bytesPerPixel;
        }
    }
}
