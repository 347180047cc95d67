package io.tandian.blog.photo;

import java.io.IOException;
import java.nio.ByteOrder;
import javax.imageio.stream.ImageInputStream;

/** Walks a GIF to the end of its first frame, which is all that we keep. */
final class GifScanner {

    private static final int SCREEN_FLAGS_POSITION = 10;
    private static final int EXTENSION = '!';
    private static final int FRAME = ',';

    /** The decoder keeps each extension before the frame, and joins its blocks in quadratic time. */
    private static final int MAX_EXTENSION_BYTES = 1 << 20;

    private final ImageInputStream in;

    GifScanner(ImageInputStream in) {
        this.in = in;
    }

    Header scan() throws IOException {
        in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
        in.seek(SCREEN_FLAGS_POSITION);
        int screenFlags = in.readUnsignedByte();
        in.skipBytes(2 + paletteBytes(screenFlags));

        int introducer = in.readUnsignedByte();
        while (introducer == EXTENSION) {
            skipBlocks();
            introducer = in.readUnsignedByte();
        }
        long extensionBytes = in.getStreamPosition();
        Limits.requireSound(introducer == FRAME && extensionBytes <= MAX_EXTENSION_BYTES, "a frame");

        in.skipBytes(2 * Short.BYTES);
        Size size = new Size(in.readUnsignedShort(), in.readUnsignedShort());
        Limits.requireAtMost(Limits.MEGAPIXELS, size);
        in.skipBytes(paletteBytes(in.readUnsignedByte()));
        skipBlocks();
        return new Header(
                SourceFormat.GIF,
                size,
                Orientation.UPRIGHT,
                Profile.NONE,
                PhotoFormat.PNG,
                Header.MemoryNeed.of(1, 16 * extensionBytes));
    }

    private static int paletteBytes(int flags) {
        return (flags & 0x80) == 0 ? 0 : 3 * (2 << (flags & 0x07));
    }

    /** Extensions and frames alike have one leading byte, then blocks that each start with their length. */
    private void skipBlocks() throws IOException {
        int length = 1;
        while (length > 0) {
            in.skipBytes(length);
            length = in.readUnsignedByte();
        }
    }
}
