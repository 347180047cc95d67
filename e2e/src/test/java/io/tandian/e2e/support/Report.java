package io.tandian.e2e.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A benchmark's figures, in a file under {@code target}. */
public final class Report {

    private final Path file;
    private final List<String> lines = new ArrayList<>();

    public Report(String name) {
        file = Path.of("target", name + ".txt");
    }

    public void add(String what, Object figure) {
        lines.add(what + ": " + figure);
        try {
            Files.write(file, lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
