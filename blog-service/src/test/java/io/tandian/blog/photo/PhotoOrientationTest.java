package io.tandian.blog.photo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            for (byte[] upload : everyFormatWith(Metadata.exif(orientation, order))) {
                Photo photo = Uploads.normalize(upload);

                assertThat(Uploads.size(photo)).isEqualTo(new Size(width, height));
                Uploads.assertQuarters(photo, expected);
            }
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
