package io.tandian.e2e.bench;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The operating system's view of one system, by the names of its parts. */
record Processes(Map<String, List<Long>> pids) {

    static final Duration PATIENCE = Duration.ofSeconds(20);

    private static final Duration WINDOW = Duration.ofMillis(200);
    private static final double QUIET_CORES = 0.3;

    Map<String, Double> cpuMillis() {
        return each(process ->
                process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis());
    }

    Map<String, Double> residentMegabytes() {
        return each(process ->
                Long.parseLong(Command.run(List.of("ps", "-o", "rss=", "-p", Long.toString(process.pid())))
                                .strip())
                        / 1024.0);
    }

    /** So that work that was put off does not fall into the other system's turn. */
    boolean awaitQuiet() {
        return Wait.until(PATIENCE, Duration.ZERO, () -> {
            double before = sum(cpuMillis());
            Wait.pause(WINDOW);
            return sum(cpuMillis()) - before <= QUIET_CORES * WINDOW.toMillis();
        });
    }

    /** The part's {@code -X} options, which choose its heap, compiler and collector. Later ones win. */
    String jvmOptions(String part) {
        return running(part)
                .limit(1)
                .flatMap(process -> process.info().commandLine().stream())
                .flatMap(line -> Arrays.stream(line.split(" ", -1)))
                .filter(word -> word.startsWith("-X"))
                .collect(joining(" "));
    }

    Optional<Path> program(String part) {
        return running(part)
                .findFirst()
                .flatMap(process -> process.info().command())
                .map(Path::of);
    }

    static double sum(Map<String, Double> byPart) {
        return byPart.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    private Map<String, Double> each(ToDoubleFunction<ProcessHandle> measure) {
        Map<String, Double> values = new LinkedHashMap<>();
        pids.keySet()
                .forEach(part ->
                        values.put(part, running(part).mapToDouble(measure).sum()));
        return values;
    }

    private Stream<ProcessHandle> running(String part) {
        return pids.getOrDefault(part, List.of()).stream().flatMap(pid -> ProcessHandle.of(pid).stream());
    }
}
