package io.tandian.e2e.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A CSV file with a pair of users in each row, who follow each other. Its copies are not linked. */
record GraphFile(List<Set<Integer>> neighbours, int copies) implements Graph {

    static GraphFile read(Path file, int copies) {
        Map<String, Integer> indexes = new HashMap<>();
        List<Set<Integer>> neighbours = new ArrayList<>();
        Function<String, Integer> enrol = id -> {
            neighbours.add(new TreeSet<>());
            return neighbours.size() - 1;
        };
        InputFile input = new InputFile("--graph", file);
        AtomicBoolean mayBeHeader = new AtomicBoolean(true);
        input.forEachRow((number, row) -> {
            boolean first = mayBeHeader.getAndSet(false);
            if (row.size() < 2 || !row.get(0).matches("\\d+") || !row.get(1).matches("\\d+")) {
                if (first) {
                    return;
                }
                throw input.fault("row " + number + " does not start with two numeric user ids");
            }
            if (!row.get(0).equals(row.get(1))) {
                int one = indexes.computeIfAbsent(row.get(0), enrol);
                int other = indexes.computeIfAbsent(row.get(1), enrol);
                neighbours.get(one).add(other);
                neighbours.get(other).add(one);
            }
        });
        if (neighbours.isEmpty()) {
            throw input.fault("it has no pair of users");
        }
        return new GraphFile(neighbours, copies);
    }

    @Override
    public int users() {
        return neighbours.size() * copies;
    }

    @Override
    public IntStream followees(int user) {
        int index = (user - 1) % neighbours.size();
        return neighbours.get(index).stream().mapToInt(other -> user - index + other);
    }
}
