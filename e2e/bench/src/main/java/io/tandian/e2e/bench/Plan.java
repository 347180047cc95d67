package io.tandian.e2e.bench;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What to measure, and for how long.
 *
 * @param seconds of one turn
 * @param warmUp the least seconds for each row
 * @param maxWarmUp how long a warm-up may go on while the JIT compiler is still busy
 */
record Plan(Set<Row> rows, int rounds, int seconds, int warmUp, int maxWarmUp) {

    static final List<String> OPTIONS = List.of("--only", "--rounds", "--seconds", "--warm-up");
    static final Plan FULL = new Plan(EnumSet.allOf(Row.class), 3, 4, 20, 240);
    static final Plan QUICK = new Plan(EnumSet.allOf(Row.class), 1, 2, 2, 2);

    Plan with(Arguments arguments) {
        return new Plan(
                arguments
                        .text("--only")
                        .map(ids -> Arrays.stream(ids.split(",", -1))
                                .map(Row::withId)
                                .collect(Collectors.toSet()))
                        .orElse(rows),
                arguments.number("--rounds", 1, 100, rounds),
                arguments.number("--seconds", 1, 600, seconds),
                arguments.number("--warm-up", 0, 600, warmUp),
                maxWarmUp);
    }

    List<Row> among(List<Row> group) {
        return group.stream().filter(rows::contains).toList();
    }
}
