package io.tandian.feed.model;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.social.Follow;
import io.tandian.feed.client.InterestClient;
import io.tandian.feed.learning.History;
import io.tandian.feed.learning.Trainer;
import io.tandian.feed.pool.Activity;
import io.tandian.feed.pool.ActivityReader;
import io.tandian.feed.ranking.Weights;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.redis.BackgroundBuilds;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Learns new weights once a day, on one replica, and whenever the operator asks. */
@Component
class Retraining {

    private static final FailureLog failures = new FailureLog(Retraining.class);

    private static final String BUILD = "the ranking model";
    private static final Duration EVERY = Duration.ofDays(1);
    private static final int FOLLOWS_PER_USER = 100;

    private final Models models;
    private final ActivityReader activity;
    private final InterestClient social;
    private final BackgroundBuilds builds;
    private final Clock clock;

    Retraining(Models models, ActivityReader activity, InterestClient social, BackgroundBuilds builds, Clock clock) {
        this.models = models;
        this.activity = activity;
        this.social = social;
        this.builds = builds;
        this.clock = clock;
    }

    /** It shares a thread with the reloading of the pool, so the two never need their memory at once. */
    void start() {
        builds.request(BUILD, () -> models.replace(this::train));
    }

    /** Whether this replica is about to train, or any is at it. */
    boolean isUnderWay() {
        return builds.isWaitingOrRunning(BUILD) || models.isLocked();
    }

    /** A model that Redis has lost is due at once. */
    @Scheduled(initialDelay = 30, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void startIfDue() {
        try {
            Model.Attempt last = models.read().lastAttempt();
            if (last == null || last.time().plus(EVERY).isBefore(clock.instant())) {
                start();
            }
        } catch (DataAccessException e) {
            failures.warn(e, "Retraining is put off");
        }
    }

    private Model train(Model current) {
        Instant now = clock.instant();
        return Trainer.train(history(), Weights.of(current.weights()), new Throttle())
                .map(training -> current.with(training, now))
                .orElseGet(() -> current.withTooFewLikes(now));
    }

    private History history() {
        Activity recent = activity.all();
        List<PostSummary> posts =
                recent.posts().stream().filter(post -> !post.deleted()).toList();
        Throttle throttle = new Throttle();
        List<Follow> follows = new ArrayList<>();
        Trainer.sampleOf(new History(posts, recent.likes(), List.of())).stream()
                .map(Like::userId)
                .distinct()
                .forEach(userId -> {
                    throttle.run();
                    follows.addAll(social.latestFollows(userId, FOLLOWS_PER_USER));
                });
        return new History(posts, recent.likes(), follows);
    }
}
