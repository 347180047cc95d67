package io.tandian.e2e.bench;

import io.lettuce.core.RedisException;
import io.tandian.deploy.local.StackException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** {@code ./tandian bench}. It fails if Tandian gave a wrong answer in a measured turn, but not for a missed target. */
public final class Bench {

    private Bench() {}

    public static void main(String[] args) {
        try {
            run(Options.parse(Path.of(System.getProperty("tandian.invoked.from", "")), List.of(args), System.getenv()));
            Progress.say("Done");
        } catch (BenchException | StackException | SQLException | RedisException e) {
            System.err.println("tandian: " + e.getMessage());
            System.exit(1);
        }
    }

    /** What the user may have got wrong is tried first, before the slow start of the stack. */
    private static void run(Options options) throws SQLException {
        Path folder = Path.of(System.getProperty("tandian.results"));
        DataSet data = options.data();
        Results results = new Results(folder, Baselines.of(options, folder));
        Map<String, String> variables = StackVariables.of(System.getenv(), options.quick());
        List<String> notes = List.of(
                "Made-up data, with %s: %s".formatted(options.sources(), data.describe()),
                "%s %s on %s, %d cores"
                        .formatted(
                                System.getProperty("java.vm.name"),
                                Runtime.version(),
                                System.getProperty("os.name"),
                                Runtime.getRuntime().availableProcessors()),
                "Settings: " + StackVariables.describe(variables));
        notes.forEach(Progress::say);
        try (Peer peer = options.peer() == null ? null : new Peer(options.peer(), data)) {
            if (peer != null) {
                peer.load();
            }
            Progress.say("Starting Tandian on " + System.getProperty("java.home"));
            try (Tandian tandian = new Tandian(variables)) {
                if (peer == null) {
                    tandian.loadAlone(data);
                } else {
                    tandian.importFrom(peer.stores());
                }
                new DerivedData(tandian, data).await();
                Traffic traffic = Traffic.of(data);
                Wrk wrk = Wrk.in(Path.of(System.getProperty("tandian.scratch")), System.getProperty("tandian.wrk"));
                measure(
                        new Trial(options, tandian, peer, traffic, new LoadRounds(tandian, peer, traffic, wrk), notes),
                        results);
            }
        }
    }

    private static void measure(Trial trial, Results results) throws SQLException {
        trial.jvms().forEach((part, options) -> Progress.say(part + " runs with " + options));
        Run run = trial.measure(trial.options().plan());
        results.publish(run);
        if (trial.options().hold()) {
            new Hold(trial, results, results.folder().resolve("commands")).serve();
        } else if (run.errors() > 0) {
            throw new BenchException("Tandian gave %d wrong answers. Its logs are in %s."
                    .formatted(run.errors(), trial.tandian().logFolder()));
        }
    }
}
