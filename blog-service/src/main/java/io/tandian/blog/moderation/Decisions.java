package io.tandian.blog.moderation;

import io.tandian.blog.client.Accounts;
import io.tandian.blog.image.ImageAccess;
import io.tandian.blog.post.Posts;
import io.tandian.blog.review.ModerationLog;
import io.tandian.blog.review.Review;
import io.tandian.blog.review.Reviewable;
import io.tandian.blog.review.Reviews;
import io.tandian.blog.review.Versions;
import io.tandian.common.blog.ImagePath;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.Banning;
import io.tandian.common.moderation.Hiding;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** What a moderator decides. Each decision is logged in the transaction that carries it out. */
@Service
class Decisions {

    private final Sources sources;
    private final Posts posts;
    private final Accounts accounts;
    private final AccountCopies copies;
    private final Reviews reviews;
    private final Versions versions;
    private final ImageAccess images;
    private final ModerationLog log;
    private final TransactionTemplate transaction;

    Decisions(
            Sources sources,
            Posts posts,
            Accounts accounts,
            AccountCopies copies,
            Reviews reviews,
            Versions versions,
            ImageAccess images,
            ModerationLog log,
            TransactionTemplate transaction) {
        this.sources = sources;
        this.posts = posts;
        this.accounts = accounts;
        this.copies = copies;
        this.reviews = reviews;
        this.versions = versions;
        this.images = images;
        this.log = log;
        this.transaction = transaction;
    }

    /** Either way the target leaves the queue. */
    void setHidden(Target target, Hiding hiding) {
        if (target.kind() == Target.Kind.USER) {
            copies.apply(accounts.setHidden(target.id(), hiding));
            return;
        }
        Reviewable.Source source = sources.of(target);
        Optional<Version> current = source.find(target.id());
        if (current.isEmpty()) {
            answerReports(target, hiding);
            return;
        }
        accounts.requireSubjectTo(hiding.by(), current.get().authorId());
        source.withLock(Reader.ofModerator(hiding.by()), target.id(), item -> {
            hiding.requireApplicable(item.version().number(), item.state());
            log.add(
                    hiding.by().id(),
                    ModeratorActed.Action.ofHiding(item.state(), hiding.hidden()),
                    target.text(),
                    hiding.reason(),
                    hiding.state() == item.state()
                            ? Set.of()
                            : Set.of(item.version().authorId()),
                    item.postId());
            item.setState(hiding.state(), hiding.reasonShown());
            return reviews.decided(target, hiding.by().id());
        });
    }

    /** social-service decides. If this process dies before it has applied the answer, the event brings the same. */
    void setBanned(long userId, Banning banning) {
        copies.apply(accounts.setBanned(userId, banning));
    }

    /** Unlike hiding, this cannot be undone. */
    void deleteImage(Moderator moderator, String name) {
        String path = ImagePath.parse(name).map(ImagePath::servedPath).orElse(name);
        Set<Long> owners = images.ownersOf(path);
        owners.forEach(owner -> accounts.requireSubjectTo(moderator, owner));
        transaction.executeWithoutResult(status -> {
            images.destroy(path);
            log.add(moderator.id(), ModeratorActed.Action.DELETE_IMAGE, path, null, owners, null);
        });
    }

    /** Takes the reports off the queue, and leaves the target as it is: live, held, hidden or deleted. */
    void answerReports(Target target, Hiding hiding) {
        Review review = reviews.find(target).orElseThrow(target::notFound);
        versions.findAll(List.of(review.copy()))
                .values()
                .forEach(copy -> accounts.requireSubjectTo(hiding.by(), copy.authorId()));
        transaction.executeWithoutResult(status -> {
            if (review.postId() == null) {
                copies.lock(target.id());
            } else {
                posts.lockEvenIfDeleted(review.postId());
            }
            reviews.endReports(target);
            log.add(
                    hiding.by().id(),
                    ModeratorActed.Action.ofHiding(State.LIVE, hiding.hidden()),
                    target.text(),
                    hiding.reason());
        });
    }
}
