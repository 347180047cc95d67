package io.tandian.blog.photo;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageInputStream;
import org.springframework.stereotype.Component;

/** Draws every picture afresh from its pixels, so that nothing else in an uploaded file survives. */
@Component
public class Photos {

    private static final int MAX_SIDE = 2560;

    /** What a 384 MB heap can spare, with room left for the collector and for finished photos. */
    private static final int MEMORY_BYTES = 180_000_000;

    private final MemoryBudget memory = new MemoryBudget(MEMORY_BYTES, Duration.ofSeconds(45));

    public Photos() {
        // ImageIO's own scan may have run under a class loader that cannot see into a Spring Boot jar.
        ImageIO.scanForPlugins();
    }

    /** The upload upright, in sRGB, without metadata and at most 2,560 px on a side. */
    public Photo normalize(Path upload) {
        try (ImageInputStream in = ImageIO.createImageInputStream(upload.toFile())) {
            if (in == null) {
                throw new IOException("Cannot open " + upload);
            }
            Header header = Decoder.header(in);
            return redraw(in, header, header.size().within(MAX_SIDE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A normalized photo in the same format and at most this wide. */
    public Photo thumbnail(Photo stored, int width) {
        try (ImageInputStream in = new ByteArrayImageInputStream(stored.bytes())) {
            Header header = Decoder.header(in);
            return header.size().width() <= width
                    ? stored
                    : redraw(in, header, header.size().atWidth(width));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The size that a file has once it is normalized, read from its header alone. */
    public Size sizeOf(byte[] file) {
        try (ImageInputStream in = new ByteArrayImageInputStream(file)) {
            Header header = Decoder.header(in);
            return header.orientation().upright(header.size().within(MAX_SIDE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Photo redraw(ImageInputStream in, Header header, Size target) {
        Plan plan = Plan.within(
                MEMORY_BYTES, header, target, Math.max(1, header.size().longerSide() / MAX_SIDE));
        return memory.spend(plan.totalBytes(), () -> {
            ICC_Profile profile = header.profile().read(in);
            // One variable, so that each stage's input can be collected, as the plan assumes.
            BufferedImage image = Decoder.pixels(in, header, plan.step());
            image = Srgb.pack(image, header.storedAs());
            image = Scaler.shrink(image, target);
            Srgb.convert(image, profile);
            image = header.orientation().upright(image);
            return Encoder.encode(image, header.storedAs());
        });
    }
}
