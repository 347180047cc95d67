package io.tandian.e2e.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * The figures of one pass over the rows, as they are saved.
 *
 * @param jvms JVM options, by process
 * @param memory megabytes, by process
 */
record Run(
        String name,
        int scale,
        boolean quick,
        String sources,
        List<String> notes,
        Map<String, String> jvms,
        List<Measured> rows,
        Map<String, Double> memory,
        Map<String, Double> peerMemory) {

    private static final String FILE = "figures.json";

    static boolean isIn(Path folder) {
        return Files.isRegularFile(folder.resolve(FILE));
    }

    static Run read(Path folder) {
        if (!isIn(folder)) {
            throw new BenchException("%s is not the folder of a run: it has no %s.".formatted(folder, FILE));
        }
        try {
            return JsonMapper.shared().readValue(Disk.read(folder.resolve(FILE)), Run.class);
        } catch (JacksonException e) {
            throw new BenchException("Cannot understand " + folder.resolve(FILE), e);
        }
    }

    void save(Path folder) {
        Disk.write(
                folder.resolve(FILE),
                JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(this));
    }

    Optional<Measured> find(Row row) {
        return rows.stream().filter(measured -> measured.row() == row).findFirst();
    }

    /** The targets against the peer are for the data set's own size. */
    boolean atScaleOne() {
        return scale == 1 && !quick;
    }

    long errors() {
        return rows.stream().mapToLong(Measured::errors).sum();
    }
}
