package io.tandian.e2e.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the saved runs that a larger one is compared with. */
final class Baselines {

    private Baselines() {}

    /** Newest first. */
    static List<Run> of(Options options, Path results) {
        if (options.scale() == 1) {
            return List.of();
        }
        Predicate<Run> fits = run -> run.atScaleOne() && run.sources().equals(options.sources());
        if (options.baseline() != null) {
            Run chosen = Run.read(options.baseline());
            if (!fits.test(chosen)) {
                throw new BenchException("--baseline must be a run at scale 1 with " + options.sources() + ".");
            }
            return List.of(chosen);
        }
        List<Run> saved = folders(results).stream().map(Run::read).filter(fits).toList();
        if (saved.isEmpty()) {
            Progress.say("No run at scale 1 with %s is saved, so this one is compared with nothing"
                    .formatted(options.sources()));
        }
        return saved;
    }

    private static List<Path> folders(Path results) {
        if (!Files.isDirectory(results)) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(results)) {
            return folders.filter(Run::isIn).sorted(Comparator.reverseOrder()).toList();
        } catch (IOException e) {
            throw new BenchException("Cannot list " + results, e);
        }
    }
}
