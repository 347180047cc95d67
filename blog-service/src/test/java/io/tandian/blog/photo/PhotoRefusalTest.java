package io.tandian.blog.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.awt.Color;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhotoRefusalTest {

    @Test
    void recognisesHeic() {
        assertRefused(Metadata.ascii("\0\0\0\030ftypheic\0\0\0\0mif1heic"), ErrorCode.IMAGE_HEIC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bmp", "tiff"})
    void refusesOtherFormatsThatJavaCouldRead(String format) {
        assertRefused(TestImages.encode(TestImages.quarters(8, 8), format), ErrorCode.IMAGE_FORMAT_UNSUPPORTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hello", "<svg></svg>", "\0\0\0\030ftypavif\0\0\0\0mif1avif", "RIFF\0\0\0\0WAVE"})
    void refusesAnythingElseWhateverItsName(String content) {
        assertRefused(Metadata.ascii(content), ErrorCode.IMAGE_FORMAT_UNSUPPORTED);
    }

    @ParameterizedTest
    @MethodSource("everyFormat")
    void aFileCutShortAnywhereIsDamaged(byte[] file) {
        for (int length = 12; length < file.length - 1; length += 7) {
            assertRefused(Arrays.copyOf(file, length), ErrorCode.IMAGE_DAMAGED);
        }
    }

    @ParameterizedTest
    @MethodSource("everyFormat")
    void aCorruptFileIsReadOrRefusedAndNeverFailsOtherwise(byte[] file) throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            byte[] corrupt = file.clone();
            corrupt[random.nextInt(corrupt.length)] ^= (byte) (1 << random.nextInt(8));
            try {
                assertThat(Uploads.pixels(Uploads.normalize(corrupt))).isNotNull();
            } catch (ApiException refusal) {
                assertThat(refusal.code().status()).isBetween(400, 415);
            }
        }
    }

    @Test
    void aJpegThatEndsProperlyButEarlyIsDamaged() {
        byte[] jpeg = TestImages.jpeg(800, 600);

        assertRefused(
                Metadata.join(Arrays.copyOf(jpeg, jpeg.length / 2), Metadata.ascii("\377\331")),
                ErrorCode.IMAGE_DAMAGED);
    }

    @Test
    void aProfileThatClaimsGigabytesIsDamaged() {
        byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData();
        profile[0] = 0x70;

        assertRefused(Metadata.jpegWithProfile(TestImages.jpeg(8, 8), profile), ErrorCode.IMAGE_DAMAGED);
    }

    @Test
    void aWebpThatAsksForMoreTablesThanFitIsDamaged() {
        assertRefused(Webps.losslessWithEveryTable(), ErrorCode.IMAGE_DAMAGED);
    }

    @Test
    void aWebpLargerThanItsCanvasIsDamaged() {
        assertRefused(Webps.lossyOnCanvas(1, 1), ErrorCode.IMAGE_DAMAGED);
    }

    @ParameterizedTest
    @CsvSource({"10000, 10001", "2147483647, 2147483647", "100000000, 1"})
    void theHeaderAloneShowsThatAPictureIsTooLarge(int width, int height) {
        byte[] header = Arrays.copyOf(TestImages.png(1, 1), 24);
        ByteBuffer.wrap(header).putInt(16, width).putInt(20, height);

        assertThatThrownBy(() -> Uploads.normalize(header)).hasMessage("file must have at most 100 megapixels.");
    }

    @Test
    void losslessWebpHasALowerLimit() {
        assertThatThrownBy(() -> Uploads.normalize(Webps.lossless(5000, 5001, Color.RED)))
                .hasMessage("file must have at most 25 megapixels.");
    }

    static Stream<Named<byte[]>> everyFormat() {
        return Stream.of(
                named("JPEG", TestImages.jpeg(64, 32)),
                named("PNG", TestImages.png(64, 32)),
                named("GIF", TestImages.encode(TestImages.quarters(64, 32), "gif")),
                named("lossy WebP", Webps.lossy()),
                named("lossless WebP", Webps.lossless(64, 32, Color.RED)));
    }

    private static void assertRefused(byte[] upload, ErrorCode code) {
        assertThatThrownBy(() -> Uploads.normalize(upload))
                .isInstanceOfSatisfying(
                        ApiException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code));
    }
}
