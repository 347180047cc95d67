package io.tandian.blog.photo;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.stream.ImageInputStream;

/** Finds the one EXIF tag that matters. The libraries' parsers read every tag, at any size that it claims. */
final class Exif {

    static final String PREFIX = "Exif\0\0";

    private static final int ORIENTATION_TAG = 0x0112;
    private static final int ENTRY_BYTES = 12;
    private static final int VALUE_OFFSET = 8;

    private Exif() {}

    /** Reads the block that runs from here to {@code end}. A broken one is no reason to refuse good pixels. */
    static Orientation orientation(ImageInputStream in, long end) throws IOException {
        ByteOrder fileOrder = in.getByteOrder();
        try {
            Bytes.skipText(in, PREFIX);
            long start = in.getStreamPosition();
            in.setByteOrder(Bytes.text(in, 4).startsWith("II") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            in.seek(Math.min(end, start + in.readUnsignedInt()));
            int entries = in.readUnsignedShort();
            for (int i = 0; i < entries && in.getStreamPosition() + ENTRY_BYTES <= end; i++) {
                ByteBuffer entry = ByteBuffer.wrap(Bytes.read(in, ENTRY_BYTES)).order(in.getByteOrder());
                if (entry.getShort(0) == ORIENTATION_TAG) {
                    return Orientation.ofExif(entry.getShort(VALUE_OFFSET));
                }
            }
            return Orientation.UPRIGHT;
        } catch (EOFException e) {
            return Orientation.UPRIGHT;
        } finally {
            in.setByteOrder(fileOrder);
        }
    }
}
