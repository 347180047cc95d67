package io.tandian.e2e.bench;

import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Runs wrk with {@code replay.lua}. */
record Wrk(String program, Path folder) {

    static final int CONNECTIONS = 32;

    /** Few enough to leave the JIT compiler its share. Under the full load it is starved for minutes. */
    static final int WARMING_CONNECTIONS = 4;

    private static final int TIMEOUT_SECONDS = 30;
    private static final String TALLY = "tally ";

    /** {@code right} answers held {@code items} in all. An error is a wrong answer, or none. {@code bySecond} counts the right ones. */
    record Tally(
            long right,
            long items,
            long errors,
            double seconds,
            double p50,
            double p99,
            String firstError,
            List<Integer> bySecond) {}

    /** Requests on disk. Those that may be sent only {@code once} end a turn early if they run out. */
    record Load(Path file, String item, boolean once) {}

    static Wrk in(Path folder, String program) {
        Disk.write(folder.resolve("replay.lua"), Disk.resource("replay.lua"));
        return new Wrk(program, folder);
    }

    Load save(String name, Stream<Request> requests, String item, boolean once) {
        Path file = folder.resolve(name + ".tsv");
        return new Load(Disk.write(file, requests.map(Request::line).collect(joining("\n", "", "\n"))), item, once);
    }

    List<String> command(URI url, Load load, int connections, int seconds) {
        return List.of(
                program,
                "-t1",
                "-c" + connections,
                "-d" + (seconds + TIMEOUT_SECONDS),
                "--timeout=" + TIMEOUT_SECONDS,
                "-s",
                folder.resolve("replay.lua").toString(),
                url.toString(),
                "--",
                load.file().toString(),
                load.item(),
                load.once() ? "once" : "loop",
                Integer.toString(seconds));
    }

    Tally run(URI url, Load load, int connections, int seconds) {
        String output = Command.run(command(url, load, connections, seconds));
        return output.lines()
                .filter(line -> line.startsWith(TALLY))
                .map(line -> JsonMapper.shared().readValue(line.substring(TALLY.length()), Tally.class))
                .findFirst()
                .orElseThrow(() -> new BenchException("wrk gave no tally:\n" + output));
    }
}
