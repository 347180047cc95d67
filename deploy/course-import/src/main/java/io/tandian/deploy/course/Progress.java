package io.tandian.deploy.course;

/** A progress bar for one step: redrawn in place on a terminal, and a line for each quarter in a log. */
final class Progress implements AutoCloseable {

    private static final int WIDTH = 40;

    private final String name;
    private final long total;
    private final boolean terminal = Boolean.getBoolean("tandian.terminal");
    private long done;
    private long drawn;

    Progress(String name, long total) {
        this.name = name;
        this.total = Math.max(1, total);
    }

    void step() {
        long filled = ++done * WIDTH / total;
        if (filled < WIDTH && filled >= drawn + (terminal ? 1 : WIDTH / 4) && total >= 10_000) {
            drawn = filled;
            draw(terminal ? "\r" : "\n");
        }
    }

    @Override
    public void close() {
        drawn = done == 0 ? WIDTH : Math.min(WIDTH, done * WIDTH / total);
        draw("\n");
    }

    private void draw(String ending) {
        System.err.printf("%-18s [%-" + WIDTH + "s] %d%s", name, "#".repeat((int) drawn), done, ending);
    }
}
