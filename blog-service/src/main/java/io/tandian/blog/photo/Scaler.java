package io.tandian.blog.photo;

import java.awt.image.BufferedImage;
import net.coobird.thumbnailator.resizers.Resizers;

/** Shrinks by at most half at a time, so that every pixel counts. */
final class Scaler {

    private Scaler() {}

    /** Thumbnailator's own progressive resizer loses a picture that is one pixel high, so the steps are ours. */
    static BufferedImage shrink(BufferedImage image, Size target) {
        while (image.getWidth() > target.width() || image.getHeight() > target.height()) {
            BufferedImage smaller = new BufferedImage(
                    towards(target.width(), image.getWidth()),
                    towards(target.height(), image.getHeight()),
                    image.getType());
            Resizers.BILINEAR.resize(image, smaller);
            image = smaller;
        }
        return image;
    }

    private static int towards(int target, int side) {
        return Math.min(side, Math.max(target, (side + 1) / 2));
    }
}
