package io.tandian.blog.photo;

import java.awt.Color;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;

/** WebP files put together by hand, as Java has no encoder. */
final class Webps {

    /** The quarters of {@link TestImages} at 64 by 32, as libwebp encodes them. */
    private static final byte[] LOSSY = HexFormat.of()
            .parseHex("5006009d012a400020003e5d248d45a3a2211bf4003805c4b2005d9ce07f00fc00ebf4bd5c47f097f5afa15740bb4bfa"
                    + "d79df61995cfeeb0a3850000fef14b48f0a7b653e24ca800ebea010c057f51ba13e8986d0a2d3ff44d36c2974799190d"
                    + "99e22fb68f7f8b69126ffabe2bb5a700719180000000");

    private Webps() {}

    static byte[] lossy() {
        return file(chunk("VP8 ", LOSSY));
    }

    static byte[] lossyWithExif(byte[] exif) {
        return file(canvas(0x08, 64, 32), chunk("VP8 ", LOSSY), chunk("EXIF", exif));
    }

    static byte[] lossyOnCanvas(int width, int height) {
        return file(canvas(0, width, height), chunk("VP8 ", LOSSY));
    }

    static byte[] lossless(int width, int height, Color colour) {
        Bits bits = new Bits().header(width, height).put(0, 3).codesFor(colour);
        return file(chunk("VP8L", bits.toBytes()));
    }

    private static byte[] canvas(int flags, int width, int height) {
        return chunk(
                "VP8X",
                Arrays.copyOf(
                        new Bits()
                                .put(flags, 32)
                                .put(width - 1, 24)
                                .put(height - 1, 24)
                                .toBytes(),
                        10));
    }

    private static byte[] file(byte[]... chunks) {
        return chunk("RIFF", Metadata.join(Metadata.ascii("WEBP"), Metadata.join(chunks)));
    }

    private static byte[] chunk(String type, byte[] data) {
        return ByteBuffer.allocate(8 + data.length + data.length % 2)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(Metadata.ascii(type))
                .putInt(data.length)
                .put(data)
                .array();
    }

    private static final class Bits {
        private final BitSet bits = new BitSet();
        private int length;

        Bits header(int width, int height) {
            return put('/', 8).put(width - 1, 14).put(height - 1, 14).put(1, 1).put(0, 3);
        }

        /** Five codes of one symbol each, so that the pixels themselves take no bits. */
        Bits codesFor(Color colour) {
            for (int symbol : new int[] {colour.getGreen(), colour.getRed(), colour.getBlue(), colour.getAlpha(), 0}) {
                put(0b101, 3).put(symbol, 8);
            }
            return this;
        }

        Bits put(int value, int count) {
            for (int i = 0; i < count; i++) {
                bits.set(length++, ((value >> i) & 1) == 1);
            }
            return this;
        }

        byte[] toBytes() {
            return Arrays.copyOf(bits.toByteArray(), length / 8 + 1);
        }
    }
}
