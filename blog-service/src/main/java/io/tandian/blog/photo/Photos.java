package io.tandian.blog.photo;

import static io.tandian.blog.photo.Size.USUAL_SIDE;
import static java.util.Objects.requireNonNull;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.platform.load.Share;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** Has libvips draw every picture afresh from its pixels, so that nothing else in an uploaded file survives. */
@Component
public class Photos {

    /** Puts a file where libvips can read it. */
    @FunctionalInterface
    public interface Input {
        void writeTo(Path file) throws IOException;
    }

    private interface Work<T> {
        T with(Path file) throws IOException;
    }

    /** A photo is held in the heap whole, so a long one that compresses badly gets the usual size. */
    private static final int MAX_BYTES = 25 << 20;

    private static final String INPUT = "input";
    private static final byte[] JPEG_END = {(byte) 0xFF, (byte) 0xD9};

    /** libjpeg only warns of these, and paints the rest of the picture grey. Its other warnings are harmless. */
    private static final Pattern LOST_PIXELS = Pattern.compile("premature end of data|bad Huffman code|instead of RST");

    private static final Pattern OUT_OF_MEMORY =
            Pattern.compile("(?i)(out of|insufficient) memory|bad_alloc|failed to allocate");

    private final Share decoders = new Share("photo decoders", 2, 16);

    private final Vips vips;

    public Photos(Vips vips) {
        this.vips = vips;
    }

    public boolean canDraw() {
        return vips.isInstalled();
    }

    /** The picture upright, in sRGB, without metadata and in its {@link Size#stored} size. */
    public Photo normalize(Input upload) {
        return decoders.run(() -> inFolder(upload, file -> {
            Source source = Source.of(file, vips);
            int side = source.size().stored().longerSide();
            Path drawn = draw(file, source, side, side);
            return Photo.in(Files.size(drawn) > MAX_BYTES ? draw(file, source, USUAL_SIDE, USUAL_SIDE) : drawn);
        }));
    }

    /** A normalized photo in the same format and at most this wide. */
    public Photo thumbnail(Photo stored, int width) {
        Size size = sizeOf(stored);
        if (size.width() <= width) {
            return stored;
        }
        Source source = new Source(size, /* isJpeg= */ false, /* needsProfile= */ false, stored.format());
        return inFolder(
                file -> Files.write(file, stored.bytes()), file -> Photo.in(draw(file, source, width, size.height())));
    }

    /** The size that a file will have once it is normalized, from its header alone. */
    public Size sizeOnceNormalized(Input upload) {
        return inFolder(upload, file -> Source.of(file, vips).size().stored());
    }

    /** From the header of a file that was drawn here, so it needs no libvips. */
    public Size sizeOf(Photo stored) {
        ImageReader reader =
                ImageIO.getImageReadersByMIMEType(stored.format().mediaType()).next();
        try (ImageInputStream bytes = new MemoryCacheImageInputStream(new ByteArrayInputStream(stored.bytes()))) {
            reader.setInput(bytes);
            return new Size(reader.getWidth(0), reader.getHeight(0));
        } catch (IOException e) {
            throw new ApiException(ErrorCode.IMAGE_DAMAGED);
        } finally {
            reader.dispose();
        }
    }

    private Path draw(Path file, Source source, int width, int height) throws IOException {
        Path folder = requireNonNull(file.getParent());
        String drawn = "drawn." + source.storedAs().extension();
        String command = "vips thumbnail %s %s[strip%s] %d --height %d --size down"
                .formatted(INPUT, drawn, source.storedAs() == PhotoFormat.JPEG ? ",Q=85" : "", width, height);
        command += source.needsProfile() ? " --export-profile srgb" : "";
        Vips.Run run = vips.run(folder, command + " --fail-on truncated");
        if (!run.succeeded() && source.isJpeg()) {
            // Some phones leave the end marker out. If more is missing, libjpeg then warns.
            Files.write(file, JPEG_END, StandardOpenOption.APPEND);
            run = vips.run(folder, command + " --fail-on warning");
        }
        if (!run.succeeded() || LOST_PIXELS.matcher(run.output()).find()) {
            throw new ApiException(
                    OUT_OF_MEMORY.matcher(run.output()).find() ? ErrorCode.IMAGE_TOO_COSTLY : ErrorCode.IMAGE_DAMAGED);
        }
        return folder.resolve(drawn);
    }

    private static <T> T inFolder(Input input, Work<T> work) {
        try {
            Path folder = Files.createTempDirectory("photo-");
            try {
                input.writeTo(folder.resolve(INPUT));
                return work.with(folder.resolve(INPUT));
            } finally {
                FileSystemUtils.deleteRecursively(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
