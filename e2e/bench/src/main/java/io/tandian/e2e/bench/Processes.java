package io.tandian.e2e.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The operating system's view of one system, by the names of its parts. */
record Processes(Map<String, List<Long>> pids) {

    static final Duration MAX_WAIT = Duration.ofSeconds(20);

    private static final Duration WINDOW = Duration.ofMillis(200);
    private static final double QUIET_CORES = 0.3;

    /** A thread's name is the second field of its {@code stat} file, and its time in user mode the fourteenth. */
    private static final Pattern COMPILER_STAT = Pattern.compile("\\(C\\d Compiler\\w*\\)(?: \\S+){11} (?<ticks>\\d+)");

    private static final Duration TICK = Duration.ofMillis(10);

    Map<String, Double> cpuMillis() {
        return each(process ->
                process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis());
    }

    /** The CPU time of the JVMs' compiler threads, which only Linux tells. Elsewhere it is zero. */
    Duration compileTime() {
        return pids.values().stream()
                .flatMap(List::stream)
                .map(pid -> Path.of("/proc", pid.toString(), "task").toFile().listFiles())
                .filter(Objects::nonNull)
                .flatMap(Arrays::stream)
                .map(thread -> compileTimeOf(thread.toPath()))
                .reduce(Duration.ZERO, Duration::plus);
    }

    Map<String, Double> residentMegabytes() {
        return each(process ->
                Long.parseLong(Command.run(List.of("ps", "-o", "rss=", "-p", Long.toString(process.pid())))
                                .strip())
                        / 1024.0);
    }

    /** So that work that was put off does not fall into the other system's turn. */
    boolean awaitQuiet() {
        return Wait.until(MAX_WAIT, Duration.ZERO, () -> {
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

    private static Duration compileTimeOf(Path thread) {
        try {
            Matcher stat = COMPILER_STAT.matcher(Files.readString(thread.resolve("stat"), ISO_8859_1));
            return stat.find() ? TICK.multipliedBy(Long.parseLong(stat.group("ticks"))) : Duration.ZERO;
        } catch (IOException threadHasEnded) {
            return Duration.ZERO;
        }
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
