package io.tandian.blog.photo;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhotoSizeTest {

    @ParameterizedTest
    @CsvSource({
        "1, 1, 1, 1",
        "2560, 100, 2560, 100",
        "3000, 2100, 2560, 1792",
        "1080, 12000, 1080, 12000",
        "40000, 1, 32000, 1"
    })
    void shrinksOnlyWhileTheShorterSideStaysReadableAndNeverEnlarges(
            int width, int height, int storedWidth, int storedHeight) throws IOException {
        for (byte[] upload : List.of(TestImages.jpeg(width, height), TestImages.png(width, height))) {
            assertThat(Uploads.size(Uploads.normalize(upload))).isEqualTo(new Size(storedWidth, storedHeight));
        }
    }

    @Test
    void aLongPictureThatWouldFillTheHeapGetsTheUsualSize() throws IOException {
        BufferedImage noise = new BufferedImage(1000, 9000, BufferedImage.TYPE_3BYTE_BGR);
        new Random(1).nextBytes(((DataBufferByte) noise.getRaster().getDataBuffer()).getData());

        assertThat(Uploads.size(Uploads.normalize(TestImages.encode(noise, "png"))))
                .isEqualTo(new Size(284, 2560));
    }

    @Test
    void aThumbnailKeepsFormatShapeAndColours() throws IOException {
        for (byte[] upload : List.of(TestImages.jpeg(1200, 1600), TestImages.png(1200, 1600))) {
            Photo stored = Uploads.normalize(upload);

            Photo thumbnail = Uploads.PHOTOS.thumbnail(stored, 240);

            assertThat(thumbnail.format()).isEqualTo(stored.format());
            assertThat(Uploads.size(thumbnail)).isEqualTo(new Size(240, 320));
            Uploads.assertQuarters(thumbnail, TestImages.QUARTERS);
        }
    }

    @Test
    void aThumbnailOfALineIsStillALine() throws IOException {
        Photo thumbnail = Uploads.PHOTOS.thumbnail(Uploads.normalize(TestImages.png(30_000, 1)), 240);

        assertThat(Uploads.size(thumbnail)).isEqualTo(new Size(240, 1));
        Uploads.assertQuarters(thumbnail, List.of(Color.BLUE, Color.YELLOW, Color.BLUE, Color.YELLOW));
    }

    @Test
    void aNarrowPhotoIsItsOwnThumbnail() throws IOException {
        Photo stored = Uploads.normalize(TestImages.jpeg(100, 400));

        assertThat(Uploads.PHOTOS.thumbnail(stored, 240)).isSameAs(stored);
    }

    @Test
    void eightPhotosOf108MegapixelsSucceedAtOnce(@TempDir Path folder) throws Exception {
        byte[] upload =
                Uploads.convert(folder, TestImages.jpeg(1200, 900), "resize", "large.jpg", "10", "--kernel", "nearest");
        Callable<Photo> uploading = () -> Uploads.normalize(upload);
        ExecutorService uploaders = Executors.newFixedThreadPool(8);
        try {
            for (Future<Photo> photo : uploaders.invokeAll(Collections.nCopies(8, uploading))) {
                assertThat(Uploads.size(photo.get())).isEqualTo(new Size(2560, 1920));
                Uploads.assertQuarters(photo.get(), TestImages.QUARTERS);
            }
        } finally {
            uploaders.shutdownNow();
        }
    }
}
