package io.tandian.stats.visit;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.BlogView;
import io.tandian.common.identity.Caller;
import io.tandian.common.visit.Scope;
import io.tandian.stats.client.BlogClient;
import io.tandian.stats.range.DateRange;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Service;

@Service
class VisitReports {

    private final Sketches sketches;
    private final VisitMapper mapper;
    private final BlogClient blog;
    private final Clock clock;

    VisitReports(Sketches sketches, VisitMapper mapper, BlogClient blog, Clock clock) {
        this.sketches = sketches;
        this.mapper = mapper;
        this.blog = blog;
        this.clock = clock;
    }

    VisitReport report(Caller caller, Scope scope, DateRange dates) {
        List<LocalDate> range = dates.days(LocalDate.now(clock));
        requireAccess(caller, scope);
        return report(scope, range);
    }

    VisitReport report(Scope scope, List<LocalDate> range) {

        List<VisitRow> rows = mapper.findViews(scope.text(), range.get(0), range.get(range.size() - 1));
        Iterator<Long> visitors = visitors(
                        scope.text(), rows.stream().map(row -> row.day).toList())
                .iterator();
        Map<LocalDate, VisitReport.Day> days = new TreeMap<>();
        range.forEach(day -> days.put(day, new VisitReport.Day(day, 0, 0)));
        // An estimate may come out above the views, which the truth cannot.
        rows.forEach(row -> days.put(row.day, new VisitReport.Day(row.day, Math.min(visitors.next(), row.pv), row.pv)));
        long views = rows.stream().mapToLong(row -> row.pv).sum();
        return new VisitReport(Math.min(visitors.next(), views), views, List.copyOf(days.values()));
    }

    /** Those of each day, and then of all the days together. Only days that had views are asked, so no key is made. */
    private List<Long> visitors(String scope, List<LocalDate> days) {
        if (days.isEmpty()) {
            return List.of(0L);
        }
        Sketches.Counts counts = sketches.count(scope, days);
        if (!counts.notLoaded().isEmpty()) {
            sketches.merge(mapper.findSketches(scope, counts.notLoaded()));
            counts = sketches.count(scope, days);
        }
        if (!counts.notLoaded().isEmpty()) {
            // Redis was lost again just now.
            throw new ApiException(ErrorCode.UNAVAILABLE);
        }
        return counts.visitors();
    }

    private void requireAccess(Caller caller, Scope scope) {
        if (caller.admin()) {
            return;
        }
        if (scope.kind() != Scope.Kind.BLOG) {
            throw new ApiException(ErrorCode.ADMIN_REQUIRED);
        }
        BlogView post = blog.posts(caller.id(), List.of(scope.id())).stream()
                .findFirst()
                .orElseThrow(() -> new ApiException(ErrorCode.BLOG_NOT_FOUND, scope.id()));
        if (post.userId() != caller.id()) {
            throw new ApiException(ErrorCode.NOT_OWNER);
        }
    }
}
