package io.tandian.blog.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tandian.deploy.local.TestStack;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import javax.imageio.ImageIO;

/** Sends bytes through {@link Photos} and looks at what comes out. */
final class Uploads {

    static final Vips VIPS = new Vips(TestStack.vipsFolder(), Duration.ofSeconds(60));
    static final Photos PHOTOS = new Photos(VIPS);

    private static final int JPEG_TOLERANCE = 10;

    private Uploads() {}

    static Photo normalize(byte[] upload) throws IOException {
        return PHOTOS.normalize(file -> Files.write(file, upload));
    }

    /** Has libvips make what Java cannot write. The output's name decides its format. */
    static byte[] convert(Path folder, byte[] picture, String operation, String output, String... options)
            throws IOException {
        Files.write(folder.resolve("source"), picture);
        Vips.Run run = VIPS.run(
                folder,
                "vips %s source %s %s"
                        .formatted(operation, output, String.join(" ", options))
                        .strip());
        assertThat(run.succeeded()).as(run.output()).isTrue();
        return Files.readAllBytes(folder.resolve(output));
    }

    static BufferedImage pixels(Photo photo) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(photo.bytes()));
    }

    static Size size(Photo photo) throws IOException {
        BufferedImage image = pixels(photo);
        return new Size(image.getWidth(), image.getHeight());
    }

    static void assertColour(Photo photo, Color expected) throws IOException {
        assertQuarters(photo, Collections.nCopies(4, expected));
    }

    /** In reading order. */
    static void assertQuarters(Photo photo, List<Color> expected) throws IOException {
        BufferedImage image = pixels(photo);
        for (int i = 0; i < 4; i++) {
            int actual = argbAt(image, image.getWidth() * (1 + i % 2 * 2) / 4, image.getHeight() * (1 + i / 2 * 2) / 4);
            int wanted = expected.get(i).getRGB();
            for (int shift = 0; shift < 32; shift += 8) {
                assertThat((actual >> shift) & 0xFF)
                        .as("quarter %d is %08x for %08x", i, actual, wanted)
                        .isCloseTo((wanted >> shift) & 0xFF, within(JPEG_TOLERANCE));
            }
        }
    }

    /** Java takes grey for linear light, and would brighten it. */
    private static int argbAt(BufferedImage image, int x, int y) {
        int[] samples = image.getRaster().getPixel(x, y, (int[]) null);
        boolean grey = image.getColorModel().getNumColorComponents() == 1;
        return grey
                ? new Color(samples[0], samples[0], samples[0], samples.length == 2 ? samples[1] : 255).getRGB()
                : image.getRGB(x, y);
    }
}
