package io.tandian.blog.photo;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Reads an untrusted file. On bad data the decoders throw exceptions of every kind, and all of them mean damage. */
final class Decoder {

    /** libjpeg only warns of these, and paints the rest of the picture grey. */
    private static final List<String> FATAL_WARNINGS =
            List.of("premature end", "bad Huffman code", "instead of RST", "Nothing to decode");

    private Decoder() {}

    static Header header(ImageInputStream in) {
        return orDamaged(() -> switch (SourceFormat.of(in)) {
            case JPEG -> new JpegScanner(in).scan();
            case PNG -> new PngScanner(in).scan();
            case WEBP -> new WebpScanner(in).scan();
            case GIF -> new GifScanner(in).scan();
        });
    }

    /** Decodes every {@code step}th row and column of the first frame. */
    static BufferedImage pixels(ImageInputStream in, Header header, int step) {
        ImageReader reader =
                ImageIO.getImageReadersByFormatName(header.format().name()).next();
        reader.addIIOReadWarningListener((source, warning) -> {
            if (FATAL_WARNINGS.stream().anyMatch(warning::contains)) {
                throw new ApiException(ErrorCode.IMAGE_DAMAGED);
            }
        });
        try {
            return orDamaged(() -> read(reader, in, header, step));
        } finally {
            reader.dispose();
        }
    }

    private static BufferedImage read(ImageReader reader, ImageInputStream in, Header header, int step)
            throws IOException {
        Size size = header.size();
        in.seek(0);
        in.setByteOrder(ByteOrder.BIG_ENDIAN);
        ImageInputStream input = header.format() == SourceFormat.WEBP
                ? new MeteredInput(
                        in,
                        header.memoryNeed().meteredUntil(),
                        header.memoryNeed().heapBytesToKeep(size.subsampled(step)))
                : in;
        reader.setInput(input, /* seekForwardOnly= */ false, /* ignoreMetadata= */ true);
        Limits.requireSound(size.equals(new Size(reader.getWidth(0), reader.getHeight(0))), "the size planned for");

        ImageReadParam param = reader.getDefaultReadParam();
        // Without a region, the WebP decoder subsamples only the top left corner.
        param.setSourceRegion(new Rectangle(size.width(), size.height()));
        param.setSourceSubsampling(step, step, 0, 0);
        return reader.read(0, param);
    }

    private static <T> T orDamaged(Callable<T> reading) {
        try {
            return reading.call();
        } catch (ApiException refusal) {
            throw refusal;
        } catch (Exception e) {
            throw new ApiException(ErrorCode.IMAGE_DAMAGED);
        }
    }
}
