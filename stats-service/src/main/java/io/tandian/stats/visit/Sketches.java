package io.tandian.stats.visit;

import static java.util.Objects.requireNonNullElse;

import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.ScriptRunner;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * The sketches of visitors: a Redis HyperLogLog for each scope and day. One scope's days share a cluster slot, so that
 * they can be merged.
 *
 * <p>A sketch's key has no generation. A sketch only grows, so one from an old snapshot of Redis is incomplete but
 * never wrong, and it may hold visitors whom MySQL lacks. Beside each sketch is a "loaded" flag, which says that the
 * copy in MySQL has been merged into it. The flag does have a generation, so that merge is repeated after a restart.
 */
@Component
class Sketches {

    /** A day leaves Redis this long after it was last added to or loaded. */
    private static final Duration LIFE = Duration.ofDays(2);

    /**
     * The result of a count. One of the two lists is empty.
     *
     * @param visitors the visitors of each day, followed by those of all the days together
     * @param notLoaded the days whose saved sketches must be merged in before they can be counted
     */
    record Counts(List<Long> visitors, List<LocalDate> notLoaded) {}

    private final ScriptRunner scripts;
    private final Generation generation;

    Sketches(ScriptRunner scripts, Generation generation) {
        this.scripts = scripts;
        this.generation = generation;
    }

    void add(Map<ScopeDay, List<String>> visitors) {
        scripts.runAll(visitors.entrySet().stream()
                .map(day -> new SketchScripts.Add(sketch(day.getKey()), LIFE, day.getValue()))
                .toList());
    }

    /** Merges each row's saved sketch into the one in Redis, and returns the results, which are never smaller. */
    List<byte[]> merge(List<VisitRow> rows) {
        return scripts.runAll(rows.stream()
                .map(row -> new SketchScripts.Merge(
                        keysOf(row.key()), scratch(row.scope), LIFE, requireNonNullElse(row.sketch, new byte[0])))
                .toList());
    }

    Counts count(String scope, List<LocalDate> days) {
        return scripts.run(new SketchScripts.Count(
                days.stream().map(day -> keysOf(new ScopeDay(scope, day))).toList(), scratch(scope)));
    }

    private static String sketch(ScopeDay day) {
        return "tandian:uv:{" + day.scope() + "}:" + day.day();
    }

    private SketchScripts.DayKeys keysOf(ScopeDay day) {
        return new SketchScripts.DayKeys(
                day.day(), sketch(day), generation.key("uv-loaded:{" + day.scope() + "}:" + day.day()));
    }

    private static String scratch(String scope) {
        return "tandian:uv:{" + scope + "}:scratch";
    }
}
