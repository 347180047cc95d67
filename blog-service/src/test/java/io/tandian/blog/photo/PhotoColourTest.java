package io.tandian.blog.photo;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhotoColourTest {

    private static final byte[] LINEAR_PROFILE =
            ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();

    @Test
    void appliesAJpegsProfile() throws IOException {
        byte[] jpeg = TestImages.encode(plain(BufferedImage.TYPE_INT_RGB, 128, 55, 200), "jpeg");

        Uploads.assertColour(
                Uploads.normalize(Metadata.jpegWithProfile(jpeg, LINEAR_PROFILE)), new Color(188, 128, 229));
    }

    @Test
    void appliesAPngsProfileAndKeepsItsTransparency() throws IOException {
        byte[] png = TestImages.encode(plain(BufferedImage.TYPE_INT_ARGB, 128, 55, 200, 100), "png");

        Uploads.assertColour(
                Uploads.normalize(Metadata.pngWithProfile(png, LINEAR_PROFILE)), new Color(188, 128, 229, 100));
    }

    @Test
    void ignoresAPngProfileThatIsBrokenOrNotRgb() throws IOException {
        for (byte[] profile : List.of(
                new byte[200], ICC_Profile.getInstance(ColorSpace.CS_GRAY).getData())) {
            Uploads.assertQuarters(
                    Uploads.normalize(Metadata.pngWithProfile(TestImages.png(8, 8), profile)), TestImages.QUARTERS);
        }
    }

    @Test
    void givesCyanInkTheColourThatItHasInPrint() throws IOException {
        WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 1, 1, 4, null);
        // JPEG stores inks inverted.
        inks.setPixel(0, 0, new int[] {0, 255, 255, 255});

        Uploads.assertColour(
                Uploads.normalize(Metadata.jpegMarkedAsCmyk(TestImages.jpegOf(inks))), new Color(0, 157, 228));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "png"})
    void doesNotBrightenGrey(String format) throws IOException {
        Uploads.assertColour(
                Uploads.normalize(TestImages.encode(plain(BufferedImage.TYPE_BYTE_GRAY, 100), format)),
                new Color(100, 100, 100));
    }

    @Test
    void narrowsSixteenBitGreyWithAlpha() throws IOException {
        BufferedImage image = ImageTypeSpecifier.createGrayscale(16, DataBuffer.TYPE_USHORT, false, false)
                .createBufferedImage(8, 8);

        Uploads.assertColour(
                Uploads.normalize(TestImages.encode(TestImages.filled(image, 100 * 257, 200 * 257), "png")),
                new Color(100, 100, 100, 200));
    }

    @Test
    void narrowsSixteenBitColour() throws IOException {
        BufferedImage image = ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(ColorSpace.CS_sRGB),
                        new int[] {0, 1, 2},
                        DataBuffer.TYPE_USHORT,
                        false,
                        false)
                .createBufferedImage(8, 8);

        Uploads.assertColour(
                Uploads.normalize(TestImages.encode(TestImages.filled(image, 200 * 257, 100 * 257, 50 * 257), "png")),
                new Color(200, 100, 50));
    }

    @Test
    void storesAGifAsAPngWithItsTransparency() throws IOException {
        BufferedImage image = plain(BufferedImage.TYPE_INT_ARGB, 255, 0, 0, 255);
        image.setRGB(0, 0, 0);

        Photo photo = Uploads.normalize(TestImages.encode(image, "gif"));

        assertThat(photo.format()).isEqualTo(PhotoFormat.PNG);
        assertThat(Uploads.pixels(photo).getRGB(0, 0) >>> 24).isZero();
        Uploads.assertColour(photo, Color.RED);
    }

    @Test
    void storesALossyWebpAsAJpeg() throws IOException {
        assertThat(Uploads.normalize(Webps.lossy()).format()).isEqualTo(PhotoFormat.JPEG);
    }

    @Test
    void keepsALosslessWebpsTransparency() throws IOException {
        Color translucent = new Color(200, 100, 50, 128);

        Uploads.assertColour(Uploads.normalize(Webps.lossless(3000, 100, translucent)), translucent);
    }

    private static BufferedImage plain(int type, int... samples) {
        return TestImages.filled(new BufferedImage(16, 16, type), samples);
    }
}
