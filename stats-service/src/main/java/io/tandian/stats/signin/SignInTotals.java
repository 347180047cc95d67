package io.tandian.stats.signin;

import static java.util.stream.Collectors.toMap;

import java.time.LocalDate;
import java.util.Map;
import org.springframework.stereotype.Service;

/** How many users have signed in for each day. A make-up counts for the day that it made up. */
@Service
public class SignInTotals {

    private final SignMapper mapper;

    SignInTotals(SignMapper mapper) {
        this.mapper = mapper;
    }

    /** It covers the whole of each month, and leaves out the days that have none. */
    public Map<LocalDate, Long> between(LocalDate from, LocalDate to) {
        return mapper.countByDay(from.withDayOfMonth(1), to.withDayOfMonth(1)).stream()
                .collect(toMap(SignMapper.DayTotal::day, SignMapper.DayTotal::count));
    }
}
