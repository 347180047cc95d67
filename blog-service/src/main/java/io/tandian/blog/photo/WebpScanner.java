package io.tandian.blog.photo;

import java.io.IOException;
import java.nio.ByteOrder;
import javax.imageio.IIOException;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Walks a WebP's chunks, and those of its first frame if it is animated. */
final class WebpScanner {

    private static final int FIRST_CHUNK_POSITION = 12;
    private static final int ALPHA_FLAG = 0x10;
    private static final int ANIMATION_FLAG = 0x02;
    private static final int SIDE_MASK = 0x3FFF;

    /** Lossy data is decoded in rows of macroblocks, which are heavy. */
    private static final int LOSSY_BYTES_PER_COLUMN = 4096;

    /** Room for the Huffman tables of lossless data. */
    private static final int TABLE_BYTES = 20_000_000;

    private final ImageInputStream in;
    private @Nullable Size canvas;
    private @Nullable Size size;
    private Orientation orientation = Orientation.UPRIGHT;
    private int flags;
    private boolean lossy;
    private boolean frameSeen;
    private long losslessEnd;

    WebpScanner(ImageInputStream in) {
        this.in = in;
    }

    Header scan() throws IOException {
        in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
        in.seek(Integer.BYTES);
        long end = in.readUnsignedInt() + in.getStreamPosition();
        Limits.requireSound(end <= in.length(), "the whole file");
        in.seek(FIRST_CHUNK_POSITION);
        readChunks(end);
        if (size == null || (canvas != null && !canvas.equals(size))) {
            throw new IIOException("Expected a picture that fills its frame");
        }
        Limits.requireSound(frameSeen == ((flags & ANIMATION_FLAG) != 0), "frames in an animation only");
        Limits.requireAtMost(losslessEnd > 0 ? Limits.LOSSLESS_WEBP_MEGAPIXELS : Limits.MEGAPIXELS, size);

        long lossyBytes = lossy ? (long) size.width() * LOSSY_BYTES_PER_COLUMN + size.pixels() / 4 : 0;
        // Four bytes for the pixel, and under one for its share of the transforms.
        long losslessBytes = losslessEnd > 0 ? size.pixels() * 5 + TABLE_BYTES : 0;
        PhotoFormat storedAs = lossy && (flags & ALPHA_FLAG) == 0 ? PhotoFormat.JPEG : PhotoFormat.PNG;
        return new Header(
                SourceFormat.WEBP,
                size,
                orientation,
                Profile.NONE,
                storedAs,
                new Header.MemoryNeed(4, Math.max(lossyBytes, losslessBytes), 0, losslessEnd));
    }

    private void readChunks(long end) throws IOException {
        while (in.getStreamPosition() < end) {
            boolean first = in.getStreamPosition() == FIRST_CHUNK_POSITION;
            String type = Bytes.text(in, 4);
            long length = in.readUnsignedInt();
            long chunkEnd = in.getStreamPosition() + length;
            Limits.requireSound(chunkEnd <= end, "a whole chunk");
            switch (type) {
                case "VP8X" -> readCanvas(first);
                case "ANMF" -> readFirstFrame(chunkEnd);
                case "ALPH" -> readAlpha(chunkEnd);
                case "VP8 " -> readLossy();
                case "VP8L" -> readLossless(chunkEnd);
                case "ICCP" -> Profile.checkDeclaredSize(in);
                case "EXIF" -> orientation = Exif.orientation(in, chunkEnd);
                default -> {}
            }
            in.seek(chunkEnd + length % 2);
        }
    }

    private void readCanvas(boolean first) throws IOException {
        Limits.requireSound(first, "the canvas first");
        flags = in.readInt();
        canvas = new Size(readSide(), readSide());
    }

    private void readFirstFrame(long end) throws IOException {
        if (!frameSeen) {
            Limits.requireSound(size == null, "no picture outside the frames");
            frameSeen = true;
            in.skipBytes(6);
            canvas = new Size(readSide(), readSide());
            in.skipBytes(4);
            readChunks(end);
            Limits.requireSound(size != null, "a picture in the frame");
        }
    }

    private void readAlpha(long end) throws IOException {
        Limits.requireSound(size == null && losslessEnd == 0, "one alpha plane, before the picture");
        losslessEnd = end;
    }

    private void readLossy() throws IOException {
        Limits.requireSound(size == null, "one picture");
        in.skipBytes(3);
        Limits.requireSound(Bytes.skipText(in, "\235\001*"), "a key frame");
        size = new Size(in.readUnsignedShort() & SIDE_MASK, in.readUnsignedShort() & SIDE_MASK);
        lossy = true;
    }

    private void readLossless(long end) throws IOException {
        Limits.requireSound(size == null && losslessEnd == 0 && Bytes.skipText(in, "/"), "one picture");
        int sides = in.readInt();
        size = new Size(1 + (sides & SIDE_MASK), 1 + ((sides >> 14) & SIDE_MASK));
        losslessEnd = end;
    }

    private int readSide() throws IOException {
        return 1 + (in.readUnsignedShort() | (in.readUnsignedByte() << 16));
    }
}
