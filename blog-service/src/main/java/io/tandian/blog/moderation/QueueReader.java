package io.tandian.blog.moderation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.tandian.blog.client.Accounts;
import io.tandian.blog.client.Users;
import io.tandian.blog.review.Review;
import io.tandian.blog.review.Reviews;
import io.tandian.blog.review.Versions;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Version;
import io.tandian.common.social.UserCard;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** The queue and the history, as moderators see them. A page takes the same number of steps whatever its size. */
@Service
class QueueReader {

    private static final int COMPLAINTS_SHOWN = 5;
    private static final int VERSIONS_AT_ONCE = 200;

    private final Reviews reviews;
    private final Versions versions;
    private final ReportMapper reports;
    private final Sources sources;
    private final Accounts accounts;
    private final Users users;
    private final Clock clock;

    QueueReader(
            Reviews reviews,
            Versions versions,
            ReportMapper reports,
            Sources sources,
            Accounts accounts,
            Users users,
            Clock clock) {
        this.reviews = reviews;
        this.versions = versions;
        this.reports = reports;
        this.sources = sources;
        this.accounts = accounts;
        this.users = users;
        this.clock = clock;
    }

    CursorPage<QueueEntry> page(CursorQuery query) {
        return query.page(reviews.after(query.keyOr(0), query.rowsToFetch()), Review::id, this::entriesOf);
    }

    /** The versions that are kept, oldest first. The last is the current one, unless the target is deleted. */
    List<Copy> history(Target target, long afterVersion) {
        SortedMap<Long, Version> all = new TreeMap<>();
        versions.after(target, afterVersion, VERSIONS_AT_ONCE).forEach(version -> all.put(version.number(), version));
        List<Version> current = currentOf(target);
        if (all.isEmpty() && current.isEmpty()) {
            throw target.notFound();
        }
        current.stream()
                .filter(version -> version.number() > afterVersion)
                .forEach(version -> all.put(version.number(), version));
        return all.values().stream()
                .limit(VERSIONS_AT_ONCE)
                .map(version -> Copy.of(version, clock))
                .toList();
    }

    private List<Version> currentOf(Target target) {
        if (target.kind() != Target.Kind.USER) {
            return sources.of(target).find(target.id()).stream().toList();
        }
        AccountChanged account = accounts.describe(target.id());
        return List.of(account.shown(), account.latest());
    }

    private List<QueueEntry> entriesOf(List<Review> page) {
        if (page.isEmpty()) {
            return List.of();
        }
        Map<Long, List<ReportMapper.Listed>> byReview =
                reports.findLatest(page.stream().map(Review::id).toList(), COMPLAINTS_SHOWN).stream()
                        .collect(groupingBy(ReportMapper.Listed::reviewId));
        Function<Review, List<ReportMapper.Listed>> reportsOf = review -> byReview.getOrDefault(review.id(), List.of());
        Map<Versions.Ref, Version> copies = versions.findAll(page.stream()
                .flatMap(review -> Stream.concat(
                        Stream.of(review.copy()),
                        reportsOf.apply(review).stream()
                                .map(report -> new Versions.Ref(review.target(), report.version()))))
                .collect(toSet()));
        Function<Long, UserCard> authors =
                users.cardsOf(copies.values().stream().map(Version::authorId).toList());
        // An entry whose target was deleted just now may have lost its copy.
        return page.stream()
                .filter(review -> copies.containsKey(review.copy()))
                .map(review -> entryOf(review, reportsOf.apply(review), copies, authors))
                .toList();
    }

    private QueueEntry entryOf(
            Review review,
            List<ReportMapper.Listed> listed,
            Map<Versions.Ref, Version> copies,
            Function<Long, UserCard> authors) {
        Version judged = requireNonNull(copies.get(review.copy()));
        List<QueueEntry.Complaint> complaints = listed.stream()
                .map(report -> new QueueEntry.Complaint(
                        report.reason(),
                        report.text(),
                        ApiTime.of(report.createdAt(), clock),
                        Optional.ofNullable(copies.get(new Versions.Ref(review.target(), report.version())))
                                .filter(version -> !version.equals(judged))
                                .map(version -> Copy.of(version, clock))
                                .orElse(null)))
                .toList();
        return new QueueEntry(
                review.id(),
                review.target(),
                listed.isEmpty() ? 0 : listed.get(0).reporters(),
                review.heldVersion() != null,
                review.heldCause(),
                review.askAfter() != null,
                Copy.of(judged, clock),
                authors.apply(judged.authorId()),
                review.postId(),
                ApiTime.of(review.createdAt(), clock),
                complaints);
    }
}
