package io.tandian.stats.signin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tandian.platform.redis.Generation;
import io.tandian.stats.StatsFixture;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class SignInIT extends StatsFixture {

    private static final LocalTime LAST_MINUTE = LocalTime.of(23, 59, 59);

    @Autowired
    private SignIns signIns;

    @Autowired
    private Generation generation;

    private final Set<LocalDate> signed = new HashSet<>();
    private final Map<YearMonth, Integer> makeups = new HashMap<>();

    @Test
    void twoYearsOfSignInsMakeupsAndWipesAgreeWithACalendar() {
        Random random = new Random(1);
        LocalDate streakStart = LocalDate.of(2027, 6, 20);
        for (LocalDate today :
                LocalDate.of(2027, 1, 1).datesUntil(LocalDate.of(2029, 1, 1)).toList()) {
            setTime(today.atTime(random.nextBoolean() ? LocalTime.MIDNIGHT : LAST_MINUTE));
            if (random.nextBoolean()) {
                check(today, YearMonth.from(today));
            }
            boolean inLongStreak = !today.isBefore(streakStart) && today.isBefore(streakStart.plusDays(400));
            if (inLongStreak || random.nextInt(10) < 6) {
                signIns.sign(1);
                signed.add(today);
            }
            if (random.nextInt(3) == 0) {
                makeUp(today, today.minusDays(random.nextInt(10) - 1L));
            }
            if (random.nextInt(20) == 0) {
                wipeRedis();
            }
            check(today, YearMonth.from(today).minusMonths(random.nextInt(14) - 1L));
        }
        assertThat(signIns.calendar(1, "2028/2").longest()).isGreaterThanOrEqualTo(400);
        assertThat(signIns.calendar(1, "202802").days()).hasSize(29);
        assertThat(makeups.values()).contains(3);
    }

    @Test
    void aMakeupJoinsTwoStreaksAcrossTheYearAndCountsInTheMonthInWhichItIsMade() {
        for (String day : List.of("2026-12-29", "2026-12-30", "2027-01-01")) {
            setTime(LocalDate.parse(day).atStartOfDay());
            signIns.sign(2);
        }
        assertThat(signIns.countBackFromToday(2)).isOne();

        signIns.makeUp(2, "20261231");

        assertThat(signIns.calendar(2, "2026-12")).isEqualTo(new SignCalendar(List.of(29, 30, 31), 3, true, 4, 4, 2));
        assertThat(redis.opsForValue().getBit(generation.key("sign:{2}:2026-12"), 30))
                .isTrue();
    }

    private void makeUp(LocalDate today, LocalDate day) {
        Runnable attempt = () -> signIns.makeUp(1, day.toString());
        if (!day.isBefore(today) || day.isBefore(today.minusDays(7))) {
            assertThatThrownBy(attempt::run).hasMessageContaining("date must be between");
        } else if (!signed.contains(day) && makeups.getOrDefault(YearMonth.from(today), 0) == 3) {
            assertThatThrownBy(attempt::run).hasMessageContaining("3 make-ups");
        } else {
            attempt.run();
            makeups.merge(YearMonth.from(today), signed.add(day) ? 1 : 0, Integer::sum);
        }
    }

    private void check(LocalDate today, YearMonth month) {
        List<Integer> days = signed.stream()
                .filter(day -> YearMonth.from(day).equals(month))
                .map(LocalDate::getDayOfMonth)
                .sorted()
                .toList();
        int longest = signed.stream()
                .filter(day -> !signed.contains(day.plusDays(1)))
                .mapToInt(this::runEndingOn)
                .max()
                .orElse(0);
        assertThat(signIns.countBackFromToday(1)).as("the count on %s", today).isEqualTo(runEndingOn(today));
        assertThat(signIns.calendar(1, month.toString()))
                .as("the calendar on %s", today)
                .isEqualTo(new SignCalendar(
                        days,
                        days.size(),
                        signed.contains(today),
                        runEndingOn(signed.contains(today) ? today : today.minusDays(1)),
                        longest,
                        3 - makeups.getOrDefault(YearMonth.from(today), 0)));
    }

    private int runEndingOn(LocalDate last) {
        return (int)
                Stream.iterate(last, signed::contains, day -> day.minusDays(1)).count();
    }
}
