package io.tandian.stats.signin;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.BitSet;
import java.util.Map;

/** Every day on which a user has signed in, on one line of days, so that a streak takes no notice of months. */
final class SignHistory {

    private final Map<YearMonth, SignMonth> months;
    private final BitSet epochDays = new BitSet();

    SignHistory(Map<YearMonth, SignMonth> months) {
        this.months = months;
        months.forEach((month, signs) -> signs.daysOfMonth().forEach(day -> epochDays.set(bitOf(month.atDay(day)))));
    }

    SignMonth month(YearMonth month) {
        return months.getOrDefault(month, SignMonth.EMPTY);
    }

    /** Days in a row, counted back from this one. */
    int streakEndingOn(LocalDate day) {
        return bitOf(day) - epochDays.previousClearBit(bitOf(day));
    }

    int longestStreak() {
        int longest = 0;
        for (int start = epochDays.nextSetBit(0); start >= 0; ) {
            int end = epochDays.nextClearBit(start);
            longest = Math.max(longest, end - start);
            start = epochDays.nextSetBit(end);
        }
        return longest;
    }

    private static int bitOf(LocalDate day) {
        return Math.toIntExact(day.toEpochDay());
    }
}
