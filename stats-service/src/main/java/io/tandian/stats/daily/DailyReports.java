package io.tandian.stats.daily;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.visit.DayCount;
import io.tandian.common.visit.Days;
import io.tandian.common.visit.WritingCounts;
import io.tandian.stats.client.BlogClient;
import io.tandian.stats.client.SocialClient;
import io.tandian.stats.range.DateRange;
import io.tandian.stats.signin.SignInTotals;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Each owner counts its own rows, so the days before this report existed are covered too. */
@Service
class DailyReports {

    private final Activity activity;
    private final SignInTotals signIns;
    private final SocialClient social;
    private final BlogClient blog;
    private final Clock clock;

    DailyReports(Activity activity, SignInTotals signIns, SocialClient social, BlogClient blog, Clock clock) {
        this.activity = activity;
        this.signIns = signIns;
        this.social = social;
        this.blog = blog;
        this.clock = clock;
    }

    List<DailyFigures> report(DateRange range) {
        List<LocalDate> dates = range.days(LocalDate.now(clock));
        Days days = new Days(Stream.concat(
                        dates.stream(), Stream.of(dates.get(dates.size() - 1).plusDays(1)))
                .map(date -> date.atStartOfDay(clock.getZone()).toInstant().toEpochMilli())
                .toList());
        Function<List<DayCount>, Map<LocalDate, DayCount>> byDate =
                counts -> counts.stream().collect(toMap(count -> dates.get(count.day()), identity()));
        WritingCounts written = blog.writingCounts(days);
        Map<LocalDate, DayCount> newUsers = byDate.apply(social.newUsers(days));
        Map<LocalDate, DayCount> posts = byDate.apply(written.posts());
        Map<LocalDate, DayCount> comments = byDate.apply(written.comments());
        Map<LocalDate, DayCount> likes = byDate.apply(written.likes());
        Map<LocalDate, Long> active = activity.totals(dates);
        Map<LocalDate, Long> signed = signIns.between(dates.get(0), dates.get(dates.size() - 1));
        Map<LocalDate, Double> day1 = activity.returning(newUsers, 1);
        Map<LocalDate, Double> day7 = activity.returning(newUsers, 7);
        return dates.stream()
                .map(date -> new DailyFigures(
                        date,
                        countOf(newUsers.get(date)),
                        active.get(date),
                        countOf(posts.get(date)),
                        countOf(comments.get(date)),
                        countOf(likes.get(date)),
                        signed.getOrDefault(date, 0L),
                        day1.get(date),
                        day7.get(date)))
                .toList();
    }

    private static long countOf(@Nullable DayCount count) {
        return count == null ? 0 : count.count();
    }
}
