package io.tandian.blog.photo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhotoOrientationTest {

    @ParameterizedTest
    @CsvSource({
        "1, RGBY, 64, 32",
        "2, GRYB, 64, 32",
        "3, YBGR, 64, 32",
        "4, BYRG, 64, 32",
        "5, RBGY, 32, 64",
        "6, BRYG, 32, 64",
        "7, YGBR, 32, 64",
        "8, GYRB, 32, 64",
        "9, RGBY, 64, 32"
    })
    void turnsPixelsAsExifSays(int orientation, String quarters, int width, int height) throws IOException {
        List<Color> expected = quarters.chars()
                .mapToObj(initial -> TestImages.QUARTERS.get("RGBY".indexOf(initial)))
                .toList();
        ByteOrder order = orientation % 2 == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        for (byte[] upload : everyFormatWith(Metadata.exif(orientation, order))) {
            Photo photo = Uploads.normalize(upload);

            assertThat(Uploads.size(photo)).isEqualTo(new Size(width, height));
            Uploads.assertQuarters(photo, expected);
        }
    }

    @Test
    void removesExifAndTheLocationInIt() throws IOException {
        for (byte[] upload : everyFormatWith(Metadata.exif(6, ByteOrder.BIG_ENDIAN))) {
            assertThat(new String(upload, ISO_8859_1)).contains(Metadata.GPS_AREA);

            assertThat(new String(Uploads.normalize(upload).bytes(), ISO_8859_1))
                    .doesNotContainIgnoringCase("exif", Metadata.GPS_AREA);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"photo.heic", "photo.avif"})
    void storesAPhonesOwnFormatsUprightAndWithoutMetadata(String name, @TempDir Path folder) throws IOException {
        byte[] jpeg = Metadata.jpegWithExif(TestImages.jpeg(256, 128), Metadata.exif(6, ByteOrder.BIG_ENDIAN));

        Photo photo = Uploads.normalize(Uploads.convert(folder, jpeg, "autorot", name));

        assertThat(photo.format()).isEqualTo(PhotoFormat.JPEG);
        assertThat(Uploads.size(photo)).isEqualTo(new Size(128, 256));
        Uploads.assertQuarters(photo, List.of(Color.BLUE, Color.RED, Color.YELLOW, Color.GREEN));
        assertThat(new String(photo.bytes(), ISO_8859_1)).doesNotContainIgnoringCase("exif", Metadata.GPS_AREA);
    }

    @Test
    void dropsWhatFollowsThePicture() throws IOException {
        byte[] upload = Metadata.join(TestImages.jpeg(64, 32), Metadata.ascii("a motion photo's video"));

        assertThat(Uploads.normalize(upload).bytes())
                .isEqualTo(Uploads.normalize(TestImages.jpeg(64, 32)).bytes());
    }

    @Test
    void keepsAPictureWhoseExifIsBroken() throws IOException {
        for (byte[] upload : everyFormatWith(Metadata.ascii("MM\0*\177\177\177\177"))) {
            Uploads.assertQuarters(Uploads.normalize(upload), TestImages.QUARTERS);
        }
    }

    private static List<byte[]> everyFormatWith(byte[] exif) {
        return List.of(
                Metadata.jpegWithExif(TestImages.jpeg(64, 32), exif),
                Metadata.pngWith(TestImages.png(64, 32), "eXIf", exif),
                Webps.lossyWithExif(exif));
    }
}
