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
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhotoRefusalTest {

    @ParameterizedTest
    @ValueSource(strings = {"bmp", "tiff"})
    void refusesOtherFormatsOfPictures(String format) {
        assertRefused(TestImages.encode(TestImages.quarters(8, 8), format), ErrorCode.IMAGE_FORMAT_UNSUPPORTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hello", "<svg></svg>", "\0\0\0\030ftypmp42\0\0\0\0mp42isom", "RIFF\0\0\0\0WAVE"})
    void refusesAnythingElseWhateverItsName(String content) {
        assertRefused(Metadata.ascii(content), ErrorCode.IMAGE_FORMAT_UNSUPPORTED);
    }

    @ParameterizedTest
    @MethodSource("everyFormat")
    void aFileCutShortIsDamaged(byte[] file) {
        for (int length : List.of(17, file.length / 2, file.length * 3 / 4)) {
            assertRefused(Arrays.copyOf(file, length), ErrorCode.IMAGE_DAMAGED);
        }
    }

    @Test
    void aJpegThatLacksOnlyItsEndMarkerIsWholeAndHalfOfOneIsNot() throws IOException {
        byte[] jpeg = TestImages.jpeg(800, 600);

        Uploads.assertQuarters(Uploads.normalize(Arrays.copyOf(jpeg, jpeg.length - 2)), TestImages.QUARTERS);
        assertRefused(Arrays.copyOf(jpeg, jpeg.length / 2), ErrorCode.IMAGE_DAMAGED);
    }

    @ParameterizedTest
    @MethodSource("everyFormat")
    void aCorruptFileIsReadOrRefusedAndNeverFailsOtherwise(byte[] file) throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 4; round++) {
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
    void aProfileThatClaimsGigabytesIsIgnored() throws IOException {
        byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData();
        profile[0] = 0x70;

        Uploads.assertQuarters(
                Uploads.normalize(Metadata.jpegWithProfile(TestImages.jpeg(64, 32), profile)), TestImages.QUARTERS);
    }

    @Test
    void aWebpLargerThanItsCanvasIsDamaged() {
        assertRefused(Webps.lossyOnCanvas(1, 1), ErrorCode.IMAGE_DAMAGED);
    }

    @Test
    void theHeaderAloneShowsThatAPictureIsTooLarge() {
        byte[] jpeg = TestImages.jpeg(8, 8);
        int frame = new String(jpeg, StandardCharsets.ISO_8859_1).indexOf("ÿÀ");
        ByteBuffer.wrap(jpeg).putShort(frame + 5, (short) 20_000).putShort(frame + 7, (short) 10_001);

        assertThatThrownBy(() -> Uploads.normalize(jpeg)).hasMessage("file must have at most 200 megapixels.");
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
