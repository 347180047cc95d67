package io.tandian.e2e.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** One target beside what was measured. The median decides, and any error of Tandian's fails it. */
record Verdict(String work, String measured, String target, String outcome) {

    private static final double MAX_CROWD_SLOWDOWN = 1.5;
    private static final double MIN_PERCENT_OF_RAW = 20;
    private static final double MIN_PERCENT_KEPT = 80;
    private static final double MIN_TIMES_NAME_SEARCH = 20;
    private static final double MAX_SEARCH_P99 = 100;
    private static final double MIN_PERCENT_OF_FEED = 50;
    private static final double MAX_FOR_YOU_P99 = 150;
    private static final int POSTS_PER_PAGE = 10;
    private static final int LARGE_SCALE = 10;

    static List<Verdict> of(Run run, List<Run> baselines) {
        List<Verdict> verdicts = new ArrayList<>();
        for (Measured measured : run.rows()) {
            if (!measured.peer().isEmpty()) {
                verdicts.add(againstPeer(run, measured));
            }
            if (!measured.yardstick().isEmpty()) {
                verdicts.add(againstYardstick(run, measured));
            }
        }
        run.find(Row.FORYOU).ifPresent(forYou -> verdicts.addAll(ofForYou(run, forYou)));
        Stream.of(Row.SHOPSEARCH, Row.POSTSEARCH)
                .flatMap(row -> run.find(row).stream())
                .forEach(search -> verdicts.addAll(ofSearch(run, search)));
        for (Row row : Row.READS) {
            run.find(row)
                    .ifPresent(large -> baselines.stream()
                            .flatMap(baseline ->
                                    baseline.find(row).map(small -> kept(run, large, baseline, small)).stream())
                            .findFirst()
                            .ifPresent(verdicts::add));
        }
        return verdicts;
    }

    private static Verdict againstPeer(Run run, Measured measured) {
        Row row = measured.row();
        Spread ratio = measured.ratio();
        return new Verdict(
                row.title,
                ratio.describe("×"),
                Spread.format(row.target) + (row == Row.LIKES ? "×, with an exact count" : "×"),
                measured.errors() == 0 && measured.peer().stream().anyMatch(turn -> turn.rate() == 0)
                        ? "not judged: the peer gave no right answer"
                        : outcome(measured, run.atScaleOne(), ratio.median() >= row.target));
    }

    private static Verdict againstYardstick(Run run, Measured measured) {
        if (measured.row() == Row.PUBLISH) {
            Spread slowdown = Spread.ofRatios(measured.tandian(), measured.yardstick(), Turn::p50);
            return new Verdict(
                    "Its time, against an author with no followers",
                    slowdown.describe("×"),
                    "at most " + Spread.format(MAX_CROWD_SLOWDOWN) + "×",
                    outcome(measured, run.atScaleOne(), slowdown.median() <= MAX_CROWD_SLOWDOWN));
        }
        Spread share = Spread.ofRatios(measured.tandian(), measured.yardstick(), Turn::rate)
                .percent();
        return new Verdict(
                "Its rate, against raw pipelined `ZADD`",
                share.describe("%"),
                Spread.format(MIN_PERCENT_OF_RAW) + "%",
                outcome(measured, run.atScaleOne(), share.median() >= MIN_PERCENT_OF_RAW));
    }

    private static List<Verdict> ofForYou(Run run, Measured forYou) {
        List<Verdict> verdicts = new ArrayList<>();
        run.find(Row.FEED10).ifPresent(feed -> {
            // That row counts posts.
            List<Turn> pages = feed.tandian().stream()
                    .map(turn -> new Turn(turn.rate() / POSTS_PER_PAGE, 0, 0, 0, Map.of()))
                    .toList();
            Spread share = Spread.ofRatios(forYou.tandian(), pages, Turn::rate).percent();
            verdicts.add(new Verdict(
                    "For you, against the feed's pages of 10",
                    share.describe("%"),
                    Spread.format(MIN_PERCENT_OF_FEED) + "%",
                    outcome(forYou, run.atScaleOne(), share.median() >= MIN_PERCENT_OF_FEED)));
        });
        verdicts.add(p99(forYou, MAX_FOR_YOU_P99, run.atScaleOne()));
        return verdicts;
    }

    private static List<Verdict> ofSearch(Run run, Measured search) {
        boolean large = run.scale() == LARGE_SCALE;
        List<Verdict> verdicts = new ArrayList<>(List.of(p99(search, MAX_SEARCH_P99, large)));
        run.find(Row.NAMESEARCH).ifPresent(byName -> {
            Spread ratio = Spread.ofRatios(search.tandian(), byName.tandian(), Turn::rate);
            verdicts.add(new Verdict(
                    search.row().title + ", against /shop/of/name",
                    ratio.describe("×"),
                    Spread.format(MIN_TIMES_NAME_SEARCH) + "×",
                    outcome(search, large, ratio.median() >= MIN_TIMES_NAME_SEARCH)));
        });
        return verdicts;
    }

    private static Verdict p99(Measured measured, double maxMillis, boolean rightSize) {
        Spread p99 = Spread.of(measured.tandian(), Turn::p99);
        return new Verdict(
                measured.row().title + ", p99",
                p99.describe(" ms"),
                "under " + Spread.format(maxMillis) + " ms",
                outcome(measured, rightSize, p99.median() < maxMillis));
    }

    private static Verdict kept(Run run, Measured large, Run baseline, Measured small) {
        double before = Spread.of(small.tandian(), Turn::rate).median();
        Spread kept = Spread.of(large.tandian(), turn -> turn.rate() / before).percent();
        return new Verdict(
                "%s: %d times the data, against run %s".formatted(large.row().title, run.scale(), baseline.name()),
                kept.describe("%"),
                Spread.format(MIN_PERCENT_KEPT) + "%",
                run.memory().keySet().stream()
                                .allMatch(part -> Objects.equals(
                                        run.jvms().get(part), baseline.jvms().get(part)))
                        ? outcome(large, run.scale() == LARGE_SCALE, kept.median() >= MIN_PERCENT_KEPT)
                        : "not judged: the JVM options differ");
    }

    private static String outcome(Measured measured, boolean rightSize, boolean reached) {
        if (measured.errors() > 0) {
            return "**not met**: errors";
        }
        if (!rightSize) {
            return "not judged at this size";
        }
        return reached ? "met" : "**not met**";
    }
}
