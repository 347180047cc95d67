package io.tandian.blog.photo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.zip.CRC32;
import javax.imageio.stream.ImageInputStream;

/** Walks a PNG's chunks to its end, and verifies the checksums, which the decoder does not. */
final class PngScanner {

    private static final int SIGNATURE_BYTES = 8;

    /** The row being read, the one before it, and the decoder's copies of them. */
    private static final int ROWS_HELD = 4;

    private final ImageInputStream in;
    private final byte[] buffer = new byte[8192];

    PngScanner(ImageInputStream in) {
        this.in = in;
    }

    Header scan() throws IOException {
        in.seek(SIGNATURE_BYTES + Integer.BYTES);
        Limits.requireSound(Bytes.skipText(in, "IHDR"), "a header");
        Size size = new Size(in.readInt(), in.readInt());
        Limits.requireAtMost(Limits.MEGAPIXELS, size);
        int bytesPerPixel = in.readUnsignedByte() > Byte.SIZE ? 8 : 4;

        Orientation orientation = Orientation.UPRIGHT;
        Profile profile = Profile.NONE;
        long metadataBytes = 0;
        in.seek(SIGNATURE_BYTES);
        String type;
        do {
            long length = in.readUnsignedInt();
            type = Bytes.text(in, 4);
            long start = in.getStreamPosition();
            long end = start + length;
            switch (type) {
                case "IHDR", "PLTE", "tRNS", "IDAT" -> verifyChecksum(type, length);
                case "eXIf" -> orientation = Exif.orientation(in, end);
                case "iCCP" -> profile = new Profile(start, length);
                default -> {}
            }
            metadataBytes += type.equals("IDAT") ? 0 : length;
            Limits.requireSound(end + Integer.BYTES <= in.length(), "a whole chunk");
            in.seek(end + Integer.BYTES);
        } while (!type.equals("IEND"));

        long rowBytes = (long) size.width() * bytesPerPixel;
        return new Header(
                SourceFormat.PNG,
                size,
                orientation,
                profile,
                PhotoFormat.PNG,
                Header.MemoryNeed.of(bytesPerPixel, ROWS_HELD * rowBytes + 3 * metadataBytes));
    }

    private void verifyChecksum(String type, long length) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(ISO_8859_1));
        for (long left = length; left > 0; left -= buffer.length) {
            int count = (int) Math.min(left, buffer.length);
            in.readFully(buffer, 0, count);
            checksum.update(buffer, 0, count);
        }
        Limits.requireSound(in.readUnsignedInt() == checksum.getValue(), "a matching checksum");
    }
}
