package io.tandian.blog.moderation;

import io.tandian.blog.client.Accounts;
import io.tandian.blog.review.ModerationSettings;
import io.tandian.blog.review.Reviews;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import io.tandian.platform.redis.RateLimit;
import io.tandian.platform.redis.RateLimiter;
import io.tandian.platform.userdata.Erasable;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes users' reports. A report only puts its target in the queue: no number of them hides anything. Blocks play no part, or a harasser could escape a report by blocking first. */
@Service
class Reports implements Erasable {

    private final ReportMapper mapper;
    private final Sources sources;
    private final Accounts accounts;
    private final AccountCopies copies;
    private final Reviews reviews;
    private final RateLimiter limiter;
    private final ModerationSettings settings;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Reports(
            ReportMapper mapper,
            Sources sources,
            Accounts accounts,
            AccountCopies copies,
            Reviews reviews,
            RateLimiter limiter,
            ModerationSettings settings,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.sources = sources;
        this.accounts = accounts;
        this.copies = copies;
        this.reviews = reviews;
        this.limiter = limiter;
        this.settings = settings;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** A user's second report of the same version gives the first one's id, even after it has been answered. */
    long add(Reader reporter, NewReport report) {
        if (settings.limitsEnabled()) {
            limiter.take(
                    new RateLimit("reports", settings.reportsPerHour(), Duration.ofHours(1)),
                    Long.toString(reporter.id()));
        }
        Target target = Target.parse(report.target());
        if (target.kind() != Target.Kind.USER) {
            return sources.of(target)
                    .withLock(reporter, target.id(), item -> insert(reporter, report, item.postId(), item.version()));
        }
        AccountChanged account = accounts.describe(target.id());
        if (!Visibility.isVisible(reporter, account::userId, user -> account.suspended(), Avoided.NONE)) {
            throw target.notFound();
        }
        return transaction.execute(status -> {
            copies.lock(target.id());
            return insert(reporter, report, null, account.shown());
        });
    }

    /** A report stays for the moderators, without the words that its reporter added. */
    @Override
    public boolean eraseSome(long userId) {
        return mapper.clearTexts(userId, MANY) == MANY;
    }

    /** Returns how many went. */
    int deleteExpired(int limit) {
        return mapper.deleteBefore(clock.millis() - settings.retention().toMillis(), limit);
    }

    private long insert(Reader reporter, NewReport report, @Nullable Long postId, Version version) {
        Supplier<Optional<Long>> stored = () -> mapper.findId(reporter.id(), report.target(), version.number());
        return stored.get().orElseGet(() -> {
            long reviewId = reviews.report(Target.parse(report.target()), postId, version);
            mapper.insert(reporter.id(), report, version.number(), reviewId, clock.millis());
            return stored.get().orElseThrow();
        });
    }
}
