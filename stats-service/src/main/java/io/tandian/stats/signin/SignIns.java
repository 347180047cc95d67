package io.tandian.stats.signin;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.TypedDate;
import io.tandian.common.redis.ValueKey;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ScriptRunner;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.userdata.Erasable;
import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.util.StringUtils;

@Service
class SignIns implements Erasable {

    private static final int MAKEUPS_PER_MONTH = 3;
    private static final int MAKEUP_REACH_DAYS = 7;

    private static final ValueKey<LocalDate> FIRST_MONTH = new ValueKey<>("sign-since", LocalDate.class);

    private final SignMapper mapper;
    private final IndexGuard guard;
    private final ValueCache cache;
    private final LongFunction<SignBitmaps> bitmapsOf;
    private final Clock clock;

    SignIns(
            SignMapper mapper,
            IndexGuard guard,
            ValueCache cache,
            ScriptRunner scripts,
            Generation generation,
            Clock clock) {
        this.mapper = mapper;
        this.guard = guard;
        this.cache = cache;
        this.bitmapsOf = userId -> new SignBitmaps(userId, scripts, generation, mapper);
        this.clock = clock;
    }

    @Transactional
    void sign(long userId) {
        LocalDate today = LocalDate.now(clock);
        changing(userId, today, today);
        mapper.add(userId, today.withDayOfMonth(1), SignMonth.bitOf(today), 0);
    }

    /** A day that is already signed costs nothing, so a retry is safe. */
    @Transactional
    void makeUp(long userId, String typedDate) {
        LocalDate today = LocalDate.now(clock);
        LocalDate day = TypedDate.parse("date", typedDate, today.minusDays(MAKEUP_REACH_DAYS), today.minusDays(1));
        changing(userId, today, day);
        // The later month first, as in every transaction here, so that none can deadlock.
        SignMonth thisMonth = lock(userId, today);
        if ((lock(userId, day).days() & SignMonth.bitOf(day)) != 0) {
            return;
        }
        if (thisMonth.makeups() >= MAKEUPS_PER_MONTH) {
            throw new ApiException(ErrorCode.MAKEUP_LIMIT, MAKEUPS_PER_MONTH);
        }
        mapper.add(userId, today.withDayOfMonth(1), 0, 1);
        mapper.add(userId, day.withDayOfMonth(1), SignMonth.bitOf(day), 0);
    }

    int countBackFromToday(long userId) {
        LocalDate today = LocalDate.now(clock);
        return history(userId, today).streakEndingOn(today);
    }

    SignCalendar calendar(long userId, @Nullable String typedMonth) {
        LocalDate today = LocalDate.now(clock);
        YearMonth month =
                StringUtils.hasText(typedMonth) ? TypedDate.parseMonth("month", typedMonth) : YearMonth.from(today);
        SignHistory history = history(userId, today);
        List<Integer> days = history.month(month).daysOfMonth();
        int fromToday = history.streakEndingOn(today);
        return new SignCalendar(
                days,
                days.size(),
                fromToday > 0,
                fromToday > 0 ? fromToday : history.streakEndingOn(today.minusDays(1)),
                history.longestStreak(),
                MAKEUPS_PER_MONTH - history.month(YearMonth.from(today)).makeups());
    }

    @Override
    @Transactional
    public boolean eraseSome(long userId) {
        SignBitmaps bitmaps = bitmapsOf.apply(userId);
        guard.changing(Stream.concat(
                        Stream.of(FIRST_MONTH.name(userId)),
                        mapper.findAll(userId).stream().map(row -> bitmaps.name(YearMonth.from(row.month()))))
                .toArray(String[]::new));
        mapper.deleteAll(userId);
        return false;
    }

    private SignHistory history(long userId, LocalDate today) {
        List<YearMonth> months = cache
                .find(
                        FIRST_MONTH,
                        userId,
                        id -> true,
                        ids -> mapper.findFirstMonth(userId)
                                .map(first -> Map.of(userId, first))
                                .orElse(Map.of()))
                .stream()
                .flatMap(first -> Stream.iterate(first, month -> !month.isAfter(today), month -> month.plusMonths(1)))
                .map(YearMonth::from)
                .toList();
        return new SignHistory(guard.getAll(bitmapsOf.apply(userId), months));
    }

    private SignMonth lock(long userId, LocalDate dayOfMonth) {
        mapper.add(userId, dayOfMonth.withDayOfMonth(1), 0, 0);
        return mapper.get(userId, dayOfMonth.withDayOfMonth(1));
    }

    private void changing(long userId, LocalDate today, LocalDate day) {
        SignBitmaps bitmaps = bitmapsOf.apply(userId);
        guard.changing(Stream.of(
                        FIRST_MONTH.name(userId),
                        bitmaps.name(YearMonth.from(today)),
                        bitmaps.name(YearMonth.from(day)))
                .distinct()
                .toArray(String[]::new));
    }
}
