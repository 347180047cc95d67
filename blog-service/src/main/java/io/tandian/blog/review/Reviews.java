package io.tandian.blog.review;

import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Version;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The moderators' queue. Whoever changes an entry holds the lock on its post, or on the copy of its account. */
@Service
public class Reviews {

    private final ReviewMapper mapper;
    private final Versions versions;
    private final Clock clock;

    Reviews(ReviewMapper mapper, Versions versions, Clock clock) {
        this.mapper = mapper;
        this.versions = versions;
        this.clock = clock;
    }

    /** Queues this version, in place of any earlier one that was held. */
    public void hold(Target target, @Nullable Long postId, Version version, Verdict verdict) {
        long now = clock.millis();
        versions.keep(target, version);
        mapper.hold(
                target.text(),
                postId,
                version.number(),
                verdict.cause(),
                verdict.kind() == Verdict.Kind.UNCHECKED ? now : null,
                now);
    }

    /** For a target that is held no longer, though no moderator has looked at it. Its reports stay. */
    public void endHold(Target target) {
        find(target).ifPresent(this::endHold);
    }

    /** Returns the id of the entry that the report belongs to. */
    public long report(Target target, @Nullable Long postId, Version version) {
        versions.keepForReport(target, version);
        mapper.report(target.text(), postId, version.number(), clock.millis());
        return find(target).orElseThrow().id();
    }

    /** Takes a target off the queue after a decision. The checker's answers no report. Returns whether it was there. */
    public boolean decided(Target target, long moderatorId) {
        Optional<Review> review = find(target);
        review.ifPresent(moderatorId == Moderator.CHECKER.id() ? this::endHold : entry -> mapper.delete(entry.id()));
        return review.isPresent();
    }

    /** Answers a target's reports. If it is held too, it stays in the queue for that. */
    public void endReports(Target target) {
        find(target).ifPresent(review -> {
            if (review.heldVersion() == null) {
                mapper.delete(review.id());
            } else {
                mapper.endReports(review.id());
            }
        });
    }

    /** Nothing that was held on a deleted post can be shown any more. What was reported stays, with its copy. */
    public void deleted(Target target, Version last) {
        if (target.kind() == Target.Kind.BLOG) {
            for (Review held : mapper.findHeldOn(target.id())) {
                endHold(held);
                versions.expire(Target.parse(held.target()));
            }
        } else {
            endHold(target);
        }
        versions.deleted(target, last);
    }

    /** The same for a profile, whose last version is not kept here. */
    public void deleted(Target profile) {
        endHold(profile);
        versions.expire(profile);
    }

    public Optional<Review> find(Target target) {
        return mapper.find(target.text());
    }

    /** Oldest first. */
    public List<Review> after(long id, int limit) {
        return mapper.findAfter(id, limit);
    }

    /** Those that are due to be screened again. */
    public List<Review> due(int limit) {
        return mapper.findDue(clock.millis(), limit);
    }

    /** Whether this replica is the one to screen it now. It is due again after the wait, unless it gets a verdict. */
    public boolean claim(Review review, Duration wait) {
        return mapper.postpone(review, clock.millis() + wait.toMillis()) == 1;
    }

    /** Leaves it to a moderator, unless it has been edited meanwhile. */
    public void stopAsking(Review review, String cause) {
        mapper.stopAsking(review.id(), review.copy().number(), cause);
    }

    private void endHold(Review review) {
        if (review.reportedVersion() == null) {
            mapper.delete(review.id());
        } else {
            mapper.endHold(review.id());
        }
    }
}
