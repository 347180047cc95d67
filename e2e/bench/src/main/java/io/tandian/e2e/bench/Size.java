package io.tandian.e2e.bench;

/** How much to make up. A file's users or shops take the place of the generated ones, in so many copies. */
record Size(int users, int posts, int shops, int crowd, int copies) {

    static final Size QUICK = new Size(8_000, 20_000, 2_600, 20_000, 1);

    /** The crowd does not grow, because the publishing targets name its size. */
    static Size of(int scale) {
        return new Size(40_000, 100_000 * scale, 13_000, 100_000, scale);
    }
}
