package io.tandian.e2e.bench;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A run as Markdown. */
record Report(Run run, List<Run> baselines) {

    String markdown() {
        return "# Run " + run.name() + "\n\n"
                + run.notes().stream().map(note -> "- " + note + "\n").collect(joining())
                + targets() + figures() + cpu() + processes();
    }

    private String targets() {
        return table(
                "Targets",
                List.of("Work", "Median (range)", "Target", "Outcome"),
                Verdict.of(run, baselines).stream()
                        .map(verdict ->
                                List.of(verdict.work(), verdict.measured(), verdict.target(), verdict.outcome())));
    }

    private String figures() {
        return table(
                "Figures",
                List.of("Row", "System", "Throughput (range)", "p50, ms", "p99, ms", "Errors"),
                run.rows().stream()
                        .flatMap(measured -> Stream.of(
                                        figures(measured.row(), "Tandian", measured.tandian()),
                                        figures(
                                                measured.row(),
                                                measured.row() == Row.PUBLISH ? "Tandian, no followers" : "raw `ZADD`",
                                                measured.yardstick()),
                                        figures(measured.row(), "peer", measured.peer()))
                                .flatMap(Optional::stream)));
    }

    private static Optional<List<String>> figures(Row row, String system, List<Turn> turns) {
        if (turns.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(List.of(
                row.id(),
                system,
                Spread.of(turns, Turn::rate).describe(" " + row.unit),
                median(turns, Turn::p50),
                median(turns, Turn::p99),
                Long.toString(Turn.errorsIn(turns))));
    }

    private String cpu() {
        List<Measured> rows = run.rows().stream()
                .filter(measured -> !measured.tandian().get(0).cpu().isEmpty())
                .toList();
        if (rows.isEmpty()) {
            return "";
        }
        return table(
                "CPU time for each request, ms",
                Stream.concat(
                                Stream.of("Process"),
                                rows.stream().map(measured -> measured.row().id()))
                        .toList(),
                Stream.concat(
                        cpu(
                                "Tandian",
                                run.memory().keySet(),
                                rows.stream().map(Measured::tandian).toList()),
                        cpu(
                                "peer",
                                run.peerMemory().keySet(),
                                rows.stream().map(Measured::peer).toList())));
    }

    private static Stream<List<String>> cpu(String system, Set<String> parts, List<List<Turn>> columns) {
        if (parts.isEmpty()) {
            return Stream.empty();
        }
        Map<String, ToDoubleFunction<Turn>> lines = new LinkedHashMap<>();
        lines.put("**" + system + "**", turn -> Processes.sum(turn.cpu()));
        parts.forEach(part -> lines.put(part, turn -> turn.cpu().getOrDefault(part, 0.0)));
        return lines.entrySet().stream()
                .map(line -> Stream.concat(
                                Stream.of(line.getKey()),
                                columns.stream().map(turns -> cpuCell(turns, line.getValue())))
                        .toList());
    }

    /** Empty for a row that the peer does not have. */
    private static String cpuCell(List<Turn> turns, ToDoubleFunction<Turn> time) {
        return turns.isEmpty()
                ? ""
                : String.format(Locale.ROOT, "%.2f", Spread.of(turns, time).median());
    }

    private String processes() {
        return table(
                "Memory",
                List.of("Process", "Resident, MB", "JVM options"),
                Stream.concat(memory("Tandian", run.memory()), memory("peer", run.peerMemory())));
    }

    private Stream<List<String>> memory(String system, Map<String, Double> byPart) {
        if (byPart.isEmpty()) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(List.of("**" + system + "**", Spread.format(Processes.sum(byPart)), "")),
                byPart.entrySet().stream()
                        .map(part -> List.of(
                                part.getKey(),
                                Spread.format(part.getValue()),
                                run.jvms().getOrDefault(part.getKey(), ""))));
    }

    private static String median(List<Turn> turns, ToDoubleFunction<Turn> figure) {
        return Spread.format(Spread.of(turns, figure).median());
    }

    private static String table(String title, List<String> header, Stream<List<String>> rows) {
        String body = rows.map(Report::line).collect(joining());
        return body.isEmpty()
                ? ""
                : "\n## " + title + "\n\n" + line(header) + line(Collections.nCopies(header.size(), "---")) + body;
    }

    private static String line(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
