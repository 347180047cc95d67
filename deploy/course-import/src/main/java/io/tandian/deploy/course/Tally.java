package io.tandian.deploy.course;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What became of one table's rows. Written rows include those that an interrupted run had already written. */
final class Tally {

    private final String name;
    private final Map<String, Long> skipped = new TreeMap<>();
    private final Map<String, Long> mended = new TreeMap<>();
    private long written;

    Tally(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    void write() {
        written++;
    }

    void skip(String reason) {
        skipped.merge(reason, 1L, Long::sum);
    }

    /** A row that is written, but not quite as it was. */
    void mend(String how) {
        mended.merge(how, 1L, Long::sum);
    }

    static String report(List<Tally> tallies) {
        String row = "%-18s %10s %10s %10s%n";
        StringBuilder report = new StringBuilder(row.formatted("", "read", "written", "skipped"));
        for (Tally tally : tallies) {
            long skips =
                    tally.skipped.values().stream().mapToLong(Long::longValue).sum();
            report.append(row.formatted(tally.name, tally.written + skips, tally.written, skips));
            tally.skipped.forEach((reason, count) -> report.append("    skipped %d: %s%n".formatted(count, reason)));
            tally.mended.forEach((how, count) -> report.append("    mended %d: %s%n".formatted(count, how)));
        }
        return report.toString();
    }
}
