package io.tandian.stats.visit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visit.Scope;
import io.tandian.stats.client.BlogClient;
import io.tandian.stats.range.DateRange;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.stereotype.Service;

@Service
class TopLists {

    /** Room for those that have been deleted, which are left out. */
    private static final int SPARE = 100;

    private final VisitMapper mapper;
    private final VisitReports reports;
    private final BlogClient blog;
    private final Clock clock;

    TopLists(VisitMapper mapper, VisitReports reports, BlogClient blog, Clock clock) {
        this.mapper = mapper;
        this.reports = reports;
        this.blog = blog;
        this.clock = clock;
    }

    /** Each item's sketches are on a shard of their own, so its visitors take a step of their own. */
    List<TopItem> of(Reader admin, String typedKind, DateRange range, int size) {
        String kind = typedKind.strip().toLowerCase(Locale.ROOT);
        if (!kind.equals("blog") && !kind.equals("shop")) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "kind", "blog | shop");
        }
        List<LocalDate> days = range.days(LocalDate.now(clock));
        List<Scope> scopes = mapper.findMostViewed(kind, days.get(0), days.get(days.size() - 1), size + SPARE).stream()
                .map(Scope::parse)
                .toList();
        List<Long> ids = scopes.stream().map(Scope::id).toList();
        Map<Long, String> names = kind.equals("blog")
                ? blog.postViews(PostQuery.of(admin, ids)).visible().stream()
                        .collect(toMap(BlogView::id, BlogView::title))
                : blog.shops(ids).stream().collect(toMap(ShopCard::id, ShopCard::name));
        return scopes.stream()
                .filter(scope -> names.containsKey(scope.id()))
                .limit(size)
                .map(scope -> {
                    VisitReport visits = reports.report(scope, days);
                    return new TopItem(scope.id(), requireNonNull(names.get(scope.id())), visits.pv(), visits.uv());
                })
                .toList();
    }
}
