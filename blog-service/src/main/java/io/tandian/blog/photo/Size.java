package io.tandian.blog.photo;

/** In pixels. */
public record Size(int width, int height) {

    static final int USUAL_SIDE = 2_560;

    /** The widest phone screens, so that a long screenshot keeps its width. */
    private static final int READABLE_SIDE = 1_440;

    private static final int MAX_PIXELS = 32_000_000;

    /** Browsers draw nothing longer. */
    private static final int MAX_SIDE = 32_000;

    long pixels() {
        return (long) width * height;
    }

    int longerSide() {
        return Math.max(width, height);
    }

    /** The size in which a picture is stored. Its longer side is limited only while the shorter one stays readable. */
    Size stored() {
        double wanted = Math.max((double) USUAL_SIDE / longerSide(), (double) READABLE_SIDE / Math.min(width, height));
        double allowed = Math.min(Math.sqrt((double) MAX_PIXELS / pixels()), (double) MAX_SIDE / longerSide());
        double factor = Math.min(1, Math.min(wanted, allowed));
        return new Size((int) Math.max(1, Math.round(width * factor)), (int) Math.max(1, Math.round(height * factor)));
    }
}
