package io.tandian.blog.photo;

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
import java.util.ArrayList;
import java.util.List;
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
            List<String> options = new ArrayList<>(List.of(Integer.toString(side), "--height", Integer.toString(side)));
            if (source.needsProfile()) {
                options.addAll(List.of("--export-profile", "srgb"));
            }
            Vips.Run run = draw(file, source.storedAs(), options, "truncated");
            if (!run.succeeded() && source.isJpeg()) {
                // Some phones leave the end marker out. If more is missing, libjpeg then warns.
                run = draw(
                        Files.write(file, JPEG_END, StandardOpenOption.APPEND), source.storedAs(), options, "warning");
            }
            return resultOf(run, file, source.storedAs());
        }));
    }

    /** A normalized photo in the same format and at most this wide. */
    public Photo thumbnail(Photo stored, int width) {
        Size size = sizeOf(stored);
        if (size.width() <= width) {
            return stored;
        }
        List<String> options = List.of(Integer.toString(width), "--height", Integer.toString(size.height()));
        return inFolder(
                file -> Files.write(file, stored.bytes()),
                file -> resultOf(draw(file, stored.format(), options, "truncated"), file, stored.format()));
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

    private Vips.Run draw(Path file, PhotoFormat format, List<String> options, String failOn) throws IOException {
        String output = outputOf(format) + (format == PhotoFormat.JPEG ? "[strip,Q=85]" : "[strip]");
        List<String> arguments = new ArrayList<>(List.of("thumbnail", INPUT, output));
        arguments.addAll(options);
        arguments.addAll(List.of("--size", "down", "--fail-on", failOn));
        return vips.run(requireNonNull(file.getParent()), "vips", arguments);
    }

    private static Photo resultOf(Vips.Run run, Path file, PhotoFormat format) throws IOException {
        if (!run.succeeded() || LOST_PIXELS.matcher(run.output()).find()) {
            throw new ApiException(
                    OUT_OF_MEMORY.matcher(run.output()).find() ? ErrorCode.IMAGE_TOO_COSTLY : ErrorCode.IMAGE_DAMAGED);
        }
        return new Photo(format, Files.readAllBytes(file.resolveSibling(outputOf(format))));
    }

    private static String outputOf(PhotoFormat format) {
        return "drawn." + format.extension();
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
