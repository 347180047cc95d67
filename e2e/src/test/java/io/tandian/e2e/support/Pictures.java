package io.tandian.e2e.support;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import javax.imageio.ImageIO;

public final class Pictures {

    private Pictures() {}

    public static byte[] jpeg(int width, int height) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR), "jpeg", bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Random pixels, which no format can compress. */
    public static byte[] noisyPng(int side) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, side, side, new Random(1).ints((long) side * side).toArray(), 0, side);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /** Such as "600x300". */
    public static String sizeOf(Reply image) throws IOException {
        BufferedImage picture =
                ImageIO.read(new ByteArrayInputStream(image.response().body()));
        return picture.getWidth() + "x" + picture.getHeight();
    }
}
