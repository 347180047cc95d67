package io.tandian.e2e.bench;

import static java.util.stream.Collectors.joining;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Keeps a trial's stack up, and obeys lines that are written to a named pipe. */
record Hold(Trial trial, Results results, Path pipe) {

    private static final String COMMANDS =
            "rerun [ROW,ROW] [--rounds N] [--seconds N] [--warm-up N]; restart [SERVICE [JVM OPTIONS]]; stress; reindex; block N; quit";
    private static final int SECONDS_BY_HAND = 30;

    void serve() {
        trial.tandian().restoreFeedMode();
        Disk.delete(pipe);
        Command.run(List.of("mkfifo", "-m", "600", pipe.toString()));
        // A writer would wait for ever at a pipe that nobody reads.
        pipe.toFile().deleteOnExit();
        showProcesses();
        showCommands();
        while (true) {
            Progress.say("Holding. Write a line to %s: %s".formatted(pipe, COMMANDS));
            for (String line : Disk.read(pipe)
                    .lines()
                    .map(String::strip)
                    .filter(each -> !each.isEmpty())
                    .toList()) {
                if (line.equals("quit")) {
                    return;
                }
                try {
                    obey(List.of(line.split("\\s+", -1)));
                } catch (SQLException | RuntimeException e) {
                    // A mistyped line or a broken jar must not cost the loaded stack.
                    Progress.say("Failed: " + (e instanceof BenchException ? e.getMessage() : e));
                }
            }
        }
    }

    private void obey(List<String> words) throws SQLException {
        if (words.equals(List.of("restart"))) {
            trial.tandian().stack().resumeAll();
            showProcesses();
        } else if (words.get(0).equals("restart")) {
            trial.tandian().restart(words.get(1), words.subList(2, words.size()));
            showProcesses();
        } else if (words.equals(List.of("stress"))) {
            trial.load().stress().forEach(System.out::println);
        } else if (words.equals(List.of("reindex"))) {
            new DerivedData(trial.tandian(), trial.traffic().data())
                    .rebuildIndexes()
                    .forEach(System.out::println);
        } else if (words.size() == 2 && words.get(0).equals("block")) {
            trial.tandian().block(trial.traffic().data(), Integer.parseInt(words.get(1)));
        } else if (words.get(0).equals("rerun")) {
            rerun(new ArrayList<>(words.subList(1, words.size())));
        } else {
            throw new BenchException("'" + String.join(" ", words) + "' is no command.");
        }
    }

    private void rerun(List<String> options) throws SQLException {
        if (!options.isEmpty() && !options.get(0).startsWith("--")) {
            options.add(0, "--only");
        }
        Plan plan = trial.options().plan().with(Arguments.parse(options, List.of(), Plan.OPTIONS));
        try {
            results.publish(trial.measure(plan));
        } finally {
            if (plan.rows().contains(Row.FANOUT)) {
                trial.tandian().restoreFeedMode();
                showProcesses();
            }
        }
    }

    private void showProcesses() {
        TestStack stack = trial.tandian().stack();
        for (Part part : trial.tandian().parts()) {
            String name = Tandian.nameOf(part);
            System.out.printf(
                    "%-17s port %-6s %-17s pid %-10s %s%n",
                    name,
                    stack.port(part),
                    Tandian.isService(name) ? "management " + stack.managementPort(part) : "",
                    stack.pids(part),
                    stack.logs(part).get(0));
        }
    }

    private void showCommands() {
        Stream.concat(Row.READS.stream(), Row.WRITES.stream())
                .forEach(row -> System.out.printf(
                        "# %s%n%s%n",
                        row.id(),
                        trial.load().command(row, SECONDS_BY_HAND).stream()
                                .map(Hold::quoted)
                                .collect(joining(" "))));
        Request publish = Request.publish(trial.traffic().data().star(), 1, 1);
        System.out.printf(
                "# publish%ncurl -H 'authorization: %s' -H 'content-type: application/json' -d %s %s%n",
                DataSet.token(publish.user()),
                quoted(publish.body()),
                trial.tandian().api().url() + publish.path());
    }

    private static String quoted(String word) {
        return word.matches("[\\w./:=-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
