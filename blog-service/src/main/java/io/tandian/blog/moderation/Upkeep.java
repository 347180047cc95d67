package io.tandian.blog.moderation;

import io.tandian.blog.review.ModerationLog;
import io.tandian.blog.review.Review;
import io.tandian.blog.review.Reviews;
import io.tandian.blog.review.Screener;
import io.tandian.blog.review.Versions;
import io.tandian.common.api.ApiException;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.Hiding;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Version;
import io.tandian.platform.failure.FailureLog;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Moderation's work in the background. All of it is safe on several replicas at once. */
@Component
class Upkeep {

    private static final FailureLog failures = FailureLog.forRetries(Upkeep.class);
    private static final int SCREENED_AT_ONCE = 50;
    private static final int DELETED_AT_ONCE = 1_000;

    /** An item is asked about again after as long as it has waited so far, within these bounds. */
    private static final Duration LEAST_WAIT = Duration.ofSeconds(2);

    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

    private final Reviews reviews;
    private final Versions versions;
    private final Screener screener;
    private final Decisions decisions;
    private final Reports reports;
    private final ModerationLog log;
    private final Clock clock;

    Upkeep(
            Reviews reviews,
            Versions versions,
            Screener screener,
            Decisions decisions,
            Reports reports,
            ModerationLog log,
            Clock clock) {
        this.reviews = reviews;
        this.versions = versions;
        this.screener = screener;
        this.decisions = decisions;
        this.reports = reports;
        this.log = log;
        this.clock = clock;
    }

    /** Screens what was held for lack of a verdict. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void screenAgain() {
        try {
            for (Review review : reviews.due(SCREENED_AT_ONCE)) {
                long waited = clock.millis() - review.createdAt();
                if (reviews.claim(
                        review,
                        Duration.ofMillis(
                                Math.min(Math.max(waited, LEAST_WAIT.toMillis()), LONGEST_WAIT.toMillis())))) {
                    versions.findAll(List.of(review.copy())).values().forEach(version -> screenAgain(review, version));
                }
            }
        } catch (RuntimeException e) {
            failures.warn(e, "What is held for lack of a verdict is screened later");
        }
    }

    @Scheduled(initialDelay = 1, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void deleteExpired() {
        for (IntUnaryOperator delete :
                List.<IntUnaryOperator>of(reports::deleteExpired, versions::deleteExpired, log::deleteExpired)) {
            int deleted = DELETED_AT_ONCE;
            while (deleted == DELETED_AT_ONCE) {
                deleted = delete.applyAsInt(DELETED_AT_ONCE);
            }
        }
    }

    private void screenAgain(Review review, Version version) {
        Target target = Target.parse(review.target());
        Verdict verdict = screener.screenAgain(target.kind(), version);
        switch (verdict.kind()) {
            case PASS -> decide(target, new Hiding(Moderator.CHECKER, false, null, version.number()));
            case REFUSE -> decide(target, new Hiding(Moderator.CHECKER, true, verdict.cause(), version.number()));
            case HOLD -> reviews.stopAsking(review, verdict.cause());
            case UNCHECKED -> {}
        }
    }

    private void decide(Target target, Hiding hiding) {
        try {
            decisions.setHidden(target, hiding);
        } catch (ApiException overtaken) {
            failures.warn(
                    overtaken,
                    "A verdict was not applied, since {} was edited, deleted or judged meanwhile",
                    target.text());
        }
    }
}
