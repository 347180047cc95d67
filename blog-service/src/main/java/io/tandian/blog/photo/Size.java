package io.tandian.blog.photo;

/** In pixels. */
public record Size(int width, int height) {

    public Size {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("No picture is " + width + " by " + height);
        }
    }

    long pixels() {
        return (long) width * height;
    }

    int longerSide() {
        return Math.max(width, height);
    }

    Size within(int maxSide) {
        return longerSide() <= maxSide ? this : scaled((double) maxSide / longerSide());
    }

    Size atWidth(int newWidth) {
        return scaled((double) newWidth / width);
    }

    /** What is left when only every {@code step}th row and column is kept. */
    Size subsampled(int step) {
        return new Size((width + step - 1) / step, (height + step - 1) / step);
    }

    private Size scaled(double factor) {
        return new Size((int) Math.max(1, Math.round(width * factor)), (int) Math.max(1, Math.round(height * factor)));
    }
}
