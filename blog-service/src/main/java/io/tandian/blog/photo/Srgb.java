package io.tandian.blog.photo;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Brings decoded pixels of any layout to 8-bit sRGB. */
final class Srgb {

    private static final int[] COLOUR_BANDS = {0, 1, 2};

    private Srgb() {}

    /**
     * One int per pixel, with alpha if both the source and the format have it. Java 2D would make a hidden copy of the
     * whole picture for this, and would brighten grey, which it takes for linear light.
     */
    static BufferedImage pack(BufferedImage source, PhotoFormat format) {
        int width = source.getWidth();
        boolean alpha = source.getColorModel().hasAlpha() && format == PhotoFormat.PNG;
        BufferedImage packed = new BufferedImage(
                width, source.getHeight(), alpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        int[] samples = new int[width * source.getRaster().getNumBands()];
        int[] row = new int[width];
        for (int y = 0; y < source.getHeight(); y++) {
            source.getRaster().getPixels(0, y, width, 1, samples);
            packRow(source.getColorModel(), samples, row);
            packed.getRaster().setDataElements(0, y, width, 1, row);
        }
        return packed;
    }

    /** Converts a packed image in place. A profile that does not describe RGB, or cannot be applied, is ignored. */
    static void convert(BufferedImage packed, @Nullable ICC_Profile profile) {
        if (profile == null) {
            return;
        }
        WritableRaster colours =
                packed.getRaster().createWritableChild(0, 0, packed.getWidth(), packed.getHeight(), 0, 0, COLOUR_BANDS);
        try {
            ICC_Profile[] route = {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)};
            new ColorConvertOp(route, null).filter(colours, colours);
        } catch (CMMException | IllegalArgumentException e) {
            // The pixels are as they were, which is how a browser would show them.
        }
    }

    private static void packRow(ColorModel model, int[] samples, int[] row) {
        if (model instanceof IndexColorModel palette) {
            Arrays.setAll(row, x -> palette.getRGB(samples[x]));
            return;
        }
        int bands = model.getNumComponents();
        int excessBits = model.getComponentSize(0) - Byte.SIZE;
        int nextColour = model.getNumColorComponents() == 1 ? 0 : 1;
        for (int x = 0; x < row.length; x++) {
            int first = x * bands;
            int red = samples[first] >> excessBits;
            int green = samples[first + nextColour] >> excessBits;
            int blue = samples[first + 2 * nextColour] >> excessBits;
            int alpha = model.hasAlpha() ? samples[first + bands - 1] >> excessBits : 0xFF;
            row[x] = (alpha << 24) | (red << 16) | (green << 8) | blue;
        }
    }
}
