package io.tandian.stats.signin;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One user's month.
 *
 * @param days a bit for each day that is signed; the lowest is the 1st
 * @param makeups how many make-ups were made in this month, for whichever month
 */
record SignMonth(int days, int makeups) {

    static final SignMonth EMPTY = new SignMonth(0, 0);

    static int bitOf(LocalDate day) {
        return 1 << (day.getDayOfMonth() - 1);
    }

    List<Integer> daysOfMonth() {
        return IntStream.range(0, 31)
                .filter(bit -> (days >> bit & 1) == 1)
                .mapToObj(bit -> bit + 1)
                .toList();
    }
}
