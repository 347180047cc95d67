package io.tandian.stats.signin;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.Index;
import io.tandian.platform.redis.ScriptRunner;
import java.time.YearMonth;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One user's months, as a Redis bitmap each: bit 0 is the 1st, and the byte after the days counts the make-ups. */
final class SignBitmaps implements Index<YearMonth, SignMonth> {

    private final long userId;
    private final ScriptRunner scripts;
    private final Generation generation;
    private final SignMapper mapper;

    SignBitmaps(long userId, ScriptRunner scripts, Generation generation, SignMapper mapper) {
        this.userId = userId;
        this.scripts = scripts;
        this.generation = generation;
        this.mapper = mapper;
    }

    @Override
    public String name(YearMonth month) {
        return "sign:{" + userId + "}:" + month;
    }

    @Override
    public Map<YearMonth, SignMonth> cached(Collection<YearMonth> months) {
        Iterator<Optional<SignMonth>> replies = scripts.runAll(months.stream()
                        .map(month -> new ReadMonthScript(generation.key(name(month))))
                        .toList())
                .iterator();
        Map<YearMonth, SignMonth> found = new HashMap<>();
        months.forEach(month -> replies.next().ifPresent(signed -> found.put(month, signed)));
        return found;
    }

    @Override
    public Map<YearMonth, SignMonth> load(Collection<YearMonth> months) {
        Map<YearMonth, SignMonth> stored = mapper.findAll(userId).stream()
                .collect(toMap(row -> YearMonth.from(row.month()), row -> new SignMonth(row.days(), row.makeups())));
        return months.stream().collect(toMap(identity(), month -> stored.getOrDefault(month, SignMonth.EMPTY)));
    }

    /** Reversed, because Redis counts bits from the highest. */
    @Override
    public Index.Content content(SignMonth month) {
        return new Index.Content(
                "BITFIELD", List.of("SET", "i32", 0, Integer.reverse(month.days()), "SET", "u8", 32, month.makeups()));
    }
}
