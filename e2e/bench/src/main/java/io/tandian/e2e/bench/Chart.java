package io.tandian.e2e.bench;

import java.util.List;
import java.util.stream.DoubleStream;

/** A run as bars on a logarithmic scale, which start at 1. Without a peer they are throughputs rather than ratios. */
final class Chart {

    private static final int WIDTH = 940;
    private static final int LEFT = 370;
    private static final int RIGHT = 770;
    private static final int TOP = 62;
    private static final int LINE = 30;

    private record Bar(Row row, Spread value, String unit) {}

    private final boolean ratios;
    private final List<Bar> bars;
    private final int lowestPower;
    private final int highestPower;
    private final StringBuilder svg = new StringBuilder();

    private Chart(Run run) {
        ratios = run.rows().stream().anyMatch(measured -> !measured.peer().isEmpty());
        bars = run.rows().stream()
                .filter(measured -> !ratios || measured.row().hasPeer())
                .map(measured -> ratios
                        ? new Bar(measured.row(), measured.ratio(), "×")
                        : new Bar(measured.row(), Spread.of(measured.tandian(), Turn::rate), " " + measured.row().unit))
                .toList();
        var powers = bars.stream()
                .flatMapToDouble(
                        bar -> DoubleStream.of(1, bar.value().low(), bar.value().high(), ratios ? bar.row().target : 1))
                .map(Math::log10)
                .filter(Double::isFinite)
                .summaryStatistics();
        lowestPower = (int) Math.floor(powers.getMin());
        highestPower = Math.max(1, (int) Math.ceil(powers.getMax()));
    }

    static String of(Run run) {
        return new Chart(run).draw();
    }

    private String draw() {
        int bottom = TOP + LINE * bars.size();
        svg.append("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %s %s" font-family="sans-serif" font-size="13" fill="#222">
                <rect width="100%%" height="100%%" fill="#fff"/>
                <text x="16" y="26" font-size="16" font-weight="bold">%s</text>
                """.formatted(
                WIDTH, bottom + 34, ratios ? "Tandian's speed, in times the course app's" : "Tandian's throughput"));
        text(16, 46, "start", "Median and range of the rounds" + (ratios ? "; a red mark is the target" : ""));
        for (int power = lowestPower; power <= highestPower; power++) {
            double value = Math.pow(10, power);
            line(x(value), TOP, x(value), bottom, power == 0 ? "#888" : "#ddd", 1);
            text(x(value), bottom + 18, "middle", Spread.format(value) + (ratios ? "×" : ""));
        }
        for (int i = 0; i < bars.size(); i++) {
            draw(bars.get(i), TOP + LINE * i + LINE / 2);
        }
        return svg.append("</svg>\n").toString();
    }

    private void draw(Bar bar, int y) {
        Spread value = bar.value();
        text(LEFT - 12, y + 4, "end", bar.row().title);
        line(x(1), y, x(value.median()), y, value.median() < 1 ? "#e0a458" : "#6aa5d8", 16);
        line(x(value.low()), y, x(value.high()), y, "#222", 2);
        if (ratios) {
            line(x(bar.row().target), y - 11, x(bar.row().target), y + 11, "#c0392b", 2);
        }
        text(RIGHT + 14, y + 4, "start", Spread.format(value.median()) + bar.unit());
    }

    private int x(double value) {
        double share = (Math.log10(value) - lowestPower) / (highestPower - lowestPower);
        return LEFT + (int) ((RIGHT - LEFT) * Math.max(0, Math.min(1, share)));
    }

    private void line(int x1, int y1, int x2, int y2, String colour, int width) {
        svg.append("<line x1=\"%s\" y1=\"%s\" x2=\"%s\" y2=\"%s\" stroke=\"%s\" stroke-width=\"%s\"/>\n"
                .formatted(x1, y1, x2, y2, colour, width));
    }

    private void text(int x, int y, String anchor, String text) {
        svg.append("<text x=\"%s\" y=\"%s\" text-anchor=\"%s\">%s</text>\n".formatted(x, y, anchor, text));
    }
}
