package io.tandian.blog.photo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Adds to JPEG and PNG files what cameras and editors add. */
final class Metadata {

    static final String GPS_AREA = "West Lake, Hangzhou";

    private static final int AFTER_JPEG_START = 2;
    private static final int AFTER_PNG_HEADER = 33;

    private Metadata() {}

    /** An orientation, and a GPS directory that names {@link #GPS_AREA}. */
    static byte[] exif(int orientation, ByteOrder order) {
        ByteBuffer tiff = ByteBuffer.allocate(56).order(order);
        tiff.put(ascii(order.equals(ByteOrder.BIG_ENDIAN) ? "MM" : "II"))
                .putShort((short) 42)
                .putInt(8);
        tiff.putShort((short) 2);
        tiff.putShort((short) 0x0112)
                .putShort((short) 3)
                .putInt(1)
                .putShort((short) orientation)
                .putShort((short) 0);
        tiff.putShort((short) 0x8825).putShort((short) 4).putInt(1).putInt(38).putInt(0);
        tiff.putShort((short) 1);
        tiff.putShort((short) 0x001C)
                .putShort((short) 7)
                .putInt(GPS_AREA.length())
                .putInt(56)
                .putInt(0);
        return join(tiff.array(), ascii(GPS_AREA));
    }

    static byte[] jpegWithExif(byte[] jpeg, byte[] exif) {
        return jpegWith(jpeg, 0xE1, join(ascii("Exif\0\0"), exif));
    }

    static byte[] jpegWithProfile(byte[] jpeg, byte[] profile) {
        return jpegWith(jpeg, 0xE2, join(ascii("ICC_PROFILE\0\1\1"), profile));
    }

    static byte[] jpegMarkedAsCmyk(byte[] jpeg) {
        return jpegWith(jpeg, 0xEE, ascii("Adobe\0d\0\0\0\0\0"));
    }

    static byte[] pngWithProfile(byte[] png, byte[] profile) throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(profile);
        }
        return pngWith(png, "iCCP", join(ascii("name\0\0"), deflated.toByteArray()));
    }

    static byte[] pngWith(byte[] png, String type, byte[] data) {
        byte[] body = join(ascii(type), data);
        CRC32 checksum = new CRC32();
        checksum.update(body);
        ByteBuffer chunk = ByteBuffer.allocate(body.length + 8)
                .putInt(data.length)
                .put(body)
                .putInt((int) checksum.getValue());
        return insert(png, AFTER_PNG_HEADER, chunk.array());
    }

    static byte[] ascii(String text) {
        return text.getBytes(ISO_8859_1);
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(joined::writeBytes);
        return joined.toByteArray();
    }

    private static byte[] jpegWith(byte[] jpeg, int marker, byte[] data) {
        ByteBuffer segment = ByteBuffer.allocate(data.length + 4)
                .put((byte) 0xFF)
                .put((byte) marker)
                .putShort((short) (data.length + 2))
                .put(data);
        return insert(jpeg, AFTER_JPEG_START, segment.array());
    }

    private static byte[] insert(byte[] file, int position, byte[] part) {
        return join(Arrays.copyOf(file, position), part, Arrays.copyOfRange(file, position, file.length));
    }
}
