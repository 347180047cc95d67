package io.tandian.feed.replay;

import static java.util.stream.Collectors.joining;

import io.tandian.feed.learning.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** {@code ./tandian rank FOLDER [--json] [--lists FILE]}. */
public final class ReplayCommand {

    private record Options(
            Path folder, boolean json, @Nullable Path lists) {

        static Options parse(List<String> arguments) {
            Path folder = null;
            Path lists = null;
            boolean json = false;
            for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
                String word = words.next();
                if (word.equals("--json")) {
                    json = true;
                } else if (word.equals("--lists") && words.hasNext()) {
                    lists = Path.of(words.next());
                } else if (folder == null && !word.startsWith("-")) {
                    folder = Path.of(word);
                } else {
                    throw new ReplayException(
                            "rank takes a folder, --json and --lists FILE, and not '%s'.".formatted(word));
                }
            }
            if (folder == null) {
                throw new ReplayException("rank needs a folder.");
            }
            return new Options(folder, json, lists);
        }
    }

    private ReplayCommand() {}

    public static void main(String[] arguments) {
        try {
            System.out.println(run(List.of(arguments), System.err::println));
        } catch (ReplayException e) {
            System.err.println("tandian: " + e.getMessage());
            System.exit(1);
        }
    }

    /** Returns what goes to standard output. */
    static String run(List<String> arguments, Consumer<String> progress) {
        Options options = Options.parse(arguments);
        progress.accept("Reading " + options.folder());
        History history = HistoryFiles.read(options.folder());
        List<Replay.Trial> trials = Replay.run(history, Replay.cutOf(history), progress);
        if (trials.isEmpty()) {
            throw new ReplayException(
                    "No like in the last 30 percent of the time begins a visit, so there is nothing to test. Times must be in milliseconds.");
        }
        if (options.lists() != null) {
            writeLists(options.lists(), trials);
        }
        Report report = Report.of(trials);
        return options.json() ? JsonMapper.shared().writeValueAsString(report) : report.table();
    }

    private static void writeLists(Path file, List<Replay.Trial> trials) {
        Stream<String> rows = trials.stream()
                .map(trial -> trial.like().userId() + "," + trial.like().time() + ","
                        + trial.like().postId() + ","
                        + trial.forYou().stream().map(Object::toString).collect(joining(" ")));
        try {
            Files.write(
                    file,
                    Stream.concat(Stream.of("user,time_ms,post,top"), rows).toList());
        } catch (IOException e) {
            throw new ReplayException(file + " cannot be written.", e);
        }
    }
}
