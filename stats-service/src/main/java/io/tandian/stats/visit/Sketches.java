package io.tandian.stats.visit;

import static java.util.Objects.requireNonNullElse;

import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptRunner;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * A HyperLogLog of visitors for each scope and day. One scope's days share a cluster slot, so that they can be merged.
 *
 * <p>A sketch only grows, so even one from an old snapshot is worth keeping, and its key has no generation. What has one
 * is the mark beside it, which says that the sketch saved in MySQL has been merged in.
 */
@Component
class Sketches {

    private static final LuaScript ADD = LuaScript.load("sketch-add");
    private static final LuaScript MERGE = LuaScript.load("sketch-merge");
    private static final LuaScript COUNT = LuaScript.load("sketch-count");

    /** A day leaves Redis this long after it was last added to or loaded. */
    private static final Duration LIFE = Duration.ofDays(2);

    /** Either the visitors of each day and then of all the days together, or else the days that need loading first. */
    record Counts(List<Long> visitors, List<LocalDate> notLoaded) {}

    private final ScriptRunner scripts;
    private final Generation generation;

    Sketches(ScriptRunner scripts, Generation generation) {
        this.scripts = scripts;
        this.generation = generation;
    }

    void add(Map<ScopeDay, List<String>> visitors) {
        List<ScriptCall> calls = new ArrayList<>();
        visitors.forEach((day, ids) -> calls.add(new ScriptCall(
                List.of(sketch(day)),
                Stream.concat(Stream.of(LIFE.toMillis()), ids.stream()).toList())));
        scripts.runAll(ADD, calls);
    }

    /** Merges each row's saved sketch into the one in Redis, and returns the results, which are never smaller. */
    List<byte[]> merge(List<VisitRow> rows) {
        return scripts.runAllForBytes(
                MERGE,
                rows.stream()
                        .map(row -> new ScriptCall(
                                List.of(sketch(row.key()), mark(row.key()), scratch(row.scope)),
                                List.of(LIFE.toMillis(), requireNonNullElse(row.sketch, new byte[0]))))
                        .toList());
    }

    Counts count(String scope, List<LocalDate> days) {
        List<String> keys = new ArrayList<>(List.of(scratch(scope)));
        days.stream()
                .map(day -> new ScopeDay(scope, day))
                .forEach(day -> Collections.addAll(keys, sketch(day), mark(day)));
        List<String> reply = scripts.run(COUNT, new ScriptCall(keys, List.of()));
        Stream<String> numbers = reply.stream().skip(1);
        return reply.get(0).equals("counts")
                ? new Counts(numbers.map(Long::valueOf).toList(), List.of())
                : new Counts(
                        List.of(),
                        numbers.map(place -> days.get(Integer.parseInt(place))).toList());
    }

    private static String sketch(ScopeDay day) {
        return "tandian:uv:{" + day.scope() + "}:" + day.day();
    }

    private String mark(ScopeDay day) {
        return generation.key("uv-loaded:{" + day.scope() + "}:" + day.day());
    }

    /** It exists only while a script runs. */
    private static String scratch(String scope) {
        return "tandian:uv:{" + scope + "}:scratch";
    }
}
