package io.tandian.blog.photo;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;

/** What must be done to stored pixels to show them upright, in the order of EXIF's values 1 to 8. */
enum Orientation {
    UPRIGHT(1, 0, 0, 1),
    MIRROR(-1, 0, 0, 1),
    HALF_TURN(-1, 0, 0, -1),
    FLIP(1, 0, 0, -1),
    TRANSPOSE(0, 1, 1, 0),
    TURN_RIGHT(0, 1, -1, 0),
    TRANSVERSE(0, -1, -1, 0),
    TURN_LEFT(0, -1, 1, 0);

    private final int scaleX;
    private final int shearY;
    private final int shearX;
    private final int scaleY;

    Orientation(int scaleX, int shearY, int shearX, int scaleY) {
        this.scaleX = scaleX;
        this.shearY = shearY;
        this.shearX = shearX;
        this.scaleY = scaleY;
    }

    static Orientation ofExif(int value) {
        return value >= 1 && value <= values().length ? values()[value - 1] : UPRIGHT;
    }

    BufferedImage upright(BufferedImage image) {
        if (this == UPRIGHT) {
            return image;
        }
        AffineTransform turn = new AffineTransform(scaleX, shearY, shearX, scaleY, 0, 0);
        Rectangle bounds =
                turn.createTransformedShape(image.getRaster().getBounds()).getBounds();
        BufferedImage upright = new BufferedImage(bounds.width, bounds.height, image.getType());
        Graphics2D graphics = upright.createGraphics();
        graphics.translate(-bounds.x, -bounds.y);
        graphics.drawImage(image, turn, null);
        graphics.dispose();
        return upright;
    }

    Size upright(Size stored) {
        return scaleX == 0 ? new Size(/* width= */ stored.height(), /* height= */ stored.width()) : stored;
    }
}
