package io.tandian.blog.photo;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures in four quarters: red and green above, blue and yellow below. */
public final class TestImages {

    static final List<Color> QUARTERS = List.of(Color.RED, Color.GREEN, Color.BLUE, Color.YELLOW);

    private TestImages() {}

    public static byte[] jpeg(int width, int height) {
        return encode(quarters(width, height), "jpeg");
    }

    public static byte[] png(int width, int height) {
        return encode(quarters(width, height), "png");
    }

    /** With a palette, so that 48 megapixels fit in the tests' heap. */
    static BufferedImage quarters(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED);
        Graphics2D graphics = image.createGraphics();
        for (int i = 0; i < QUARTERS.size(); i++) {
            graphics.setColor(QUARTERS.get(i));
            graphics.fillRect(i % 2 * (width / 2), i / 2 * (height / 2), width, height);
        }
        graphics.dispose();
        return image;
    }

    static BufferedImage filled(BufferedImage image, int... samples) {
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.getRaster().setPixel(x, y, samples);
            }
        }
        return image;
    }

    static byte[] encode(BufferedImage image, String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            assertThat(ImageIO.write(image, format, bytes)).isTrue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Bare samples, with nothing to say what they mean. */
    static byte[] jpegOf(Raster samples) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(new IIOImage(samples, null, null));
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
