package io.tandian.stats.daily;

import static java.util.Objects.requireNonNull;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.tandian.common.visit.ActiveUsers;
import io.tandian.common.visit.DayCount;
import io.tandian.platform.userdata.Erasable;
import io.tandian.platform.userdata.ErasedUsers;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Who was active on which day. Unlike visitors, they are counted exactly, and only if they are logged in. */
@Service
public class Activity implements Erasable {

    /** A report of 366 days, and the week after its first. */
    private static final int DAYS_KEPT = 400;

    private final ActivityMapper mapper;
    private final ErasedUsers erased;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Activity(ActivityMapper mapper, ErasedUsers erased, TransactionTemplate transaction, Clock clock) {
        this.mapper = mapper;
        this.erased = erased;
        this.transaction = transaction;
        this.clock = clock;
    }

    public void count(ActiveUsers event) {
        Set<Long> gone = erased.among(
                event.users().stream().map(ActiveUsers.Entry::userId).toList());
        event.users().stream()
                .filter(entry -> !gone.contains(entry.userId()))
                .collect(groupingBy(
                        entry -> LocalDate.ofInstant(Instant.ofEpochMilli(entry.time()), clock.getZone()),
                        mapping(ActiveUsers.Entry::userId, toSet())))
                .forEach((day, userIds) -> transaction.executeWithoutResult(status -> {
                    mapper.addToTotal(day, 0);
                    mapper.addToTotal(day, mapper.insert(day, userIds));
                }));
    }

    /** The days' totals stay. */
    @Override
    public boolean eraseSome(long userId) {
        mapper.deleteAll(userId);
        return false;
    }

    /** For each of the days on which users were counted. */
    Map<LocalDate, Long> totals(List<LocalDate> days) {
        Map<LocalDate, Long> totals = new HashMap<>();
        mapper.findFirstDay()
                .ifPresent(first ->
                        days.stream().filter(day -> !day.isBefore(first)).forEach(day -> totals.put(day, 0L)));
        mapper.findTotals(days.get(0), days.get(days.size() - 1))
                .forEach(total -> totals.put(total.day(), total.count()));
        return totals;
    }

    /** The share of each day's new users who were active so many days later, for the days where that can be known. */
    Map<LocalDate, Double> returning(Map<LocalDate, DayCount> newUsers, int daysLater) {
        LocalDate today = LocalDate.now(clock);
        LocalDate first =
                Collections.max(List.of(mapper.findFirstDay().orElse(LocalDate.MAX), today.minusDays(DAYS_KEPT)));
        // Ids rise with time, so one day's new users are one range of them.
        List<ActivityMapper.Cohort> cohorts = newUsers.entrySet().stream()
                .map(day -> new ActivityMapper.Cohort(
                        day.getKey().plusDays(daysLater),
                        day.getValue().firstId(),
                        day.getValue().lastId()))
                .filter(cohort -> !cohort.day().isBefore(first) && !cohort.day().isAfter(today))
                .toList();
        Map<LocalDate, Long> active = cohorts.isEmpty()
                ? Map.of()
                : mapper.countActive(cohorts).stream()
                        .collect(toMap(ActivityMapper.DayTotal::day, ActivityMapper.DayTotal::count));
        return cohorts.stream()
                .map(cohort -> cohort.day().minusDays(daysLater))
                .collect(toMap(
                        identity(),
                        day -> Math.min(
                                1.0,
                                active.getOrDefault(day.plusDays(daysLater), 0L)
                                        / (double) requireNonNull(newUsers.get(day))
                                                .count())));
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void forgetOldDays() {
        mapper.deleteBefore(LocalDate.now(clock).minusDays(DAYS_KEPT));
    }
}
