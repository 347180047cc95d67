package io.tandian.blog.post;

import static java.util.Objects.requireNonNull;

import io.tandian.blog.client.GeoClient;
import io.tandian.blog.client.Users;
import io.tandian.blog.idempotency.IdempotencyKey;
import io.tandian.blog.image.Attachments;
import io.tandian.blog.review.ModerationLog;
import io.tandian.blog.review.Reviews;
import io.tandian.blog.review.Screener;
import io.tandian.blog.review.Versions;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogEdited;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.ImagePath;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostPhoto;
import io.tandian.common.blog.PostTitle;
import io.tandian.common.identity.Caller;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.userdata.Erasable;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** What an author does to a post. */
@Service
class Publishing implements Erasable {

    private final PostMapper mapper;
    private final Posts posts;
    private final ShopPosts shopPosts;
    private final Attachments attachments;
    private final Screener screener;
    private final Reviews reviews;
    private final Versions versions;
    private final ModerationLog log;
    private final Outbox outbox;
    private final GeoClient geo;
    private final Users users;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Publishing(
            PostMapper mapper,
            Posts posts,
            ShopPosts shopPosts,
            Attachments attachments,
            Screener screener,
            Reviews reviews,
            Versions versions,
            ModerationLog log,
            Outbox outbox,
            GeoClient geo,
            Users users,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.posts = posts;
        this.shopPosts = shopPosts;
        this.attachments = attachments;
        this.screener = screener;
        this.reviews = reviews;
        this.versions = versions;
        this.log = log;
        this.outbox = outbox;
        this.geo = geo;
        this.users = users;
        this.transaction = transaction;
        this.clock = clock;
    }

    long publish(long authorId, NewPost post, @Nullable String idempotencyKey) {
        return IdempotencyKey.of(idempotencyKey, post.hash())
                .map(key -> key.createOnce(
                        () -> mapper.findByIdempotencyKey(authorId, key.hash()), () -> insert(authorId, post, key)))
                .orElseGet(() -> insert(authorId, post, null));
    }

    /** Screening is too slow to hold a lock for. So if another edit lands meanwhile, this one is screened again on top of it. */
    void edit(Caller caller, long id, PostChange change) {
        boolean stored = false;
        while (!stored) {
            Post seen = posts.find(id).orElseThrow(() -> Posts.notFound(id));
            requireOwner(caller, seen);
            NewPost after = change.appliedTo(seen);
            // A form may send back a shop that has since been deleted.
            if (!Objects.equals(after.shopId(), seen.shopId())) {
                requireShop(after.shopId());
            }
            Verdict verdict = screen(caller.id(), PostPhoto.pathsIn(seen.images()), after);
            stored = posts.withLock(id, post -> {
                if (post.version() == seen.version()) {
                    store(post, after, verdict);
                }
                return post.version() == seen.version();
            });
        }
    }

    void delete(Caller caller, long id) {
        if (!caller.admin()) {
            requireOwner(caller, posts.find(id).orElseThrow(() -> Posts.notFound(id)));
        }
        posts.change(id, post -> remove(post, caller.id()));
    }

    @Override
    public boolean eraseSome(long userId) {
        List<Long> ids = mapper.findIdsBy(userId, FEW);
        ids.forEach(id -> posts.changeEvenIfDeleted(id, post -> remove(post, userId)));
        return ids.size() == FEW || mapper.scrub(userId, MANY) == MANY;
    }

    private void store(Post before, NewPost after, Verdict verdict) {
        Target target = Target.blog(before.id());
        long now = clock.millis();
        replaceImages(before, PostPhoto.pathsIn(after.images()), before.state() == State.HIDDEN);
        versions.keep(target, Version.of(before));
        mapper.edit(before.id(), after, now);
        if (!Objects.equals(before.shopId(), after.shopId()) || !Objects.equals(before.rating(), after.rating())) {
            shopPosts.changed(before.id());
        }
        outbox.add(
                BlogEdited.TYPE,
                new BlogEdited(new PostTitle(before.id(), before.userId(), before.version() + 1, after.title())));
        if (before.state() == State.HIDDEN) {
            return;
        }
        posts.setState(before, verdict.state(), verdict.reason());
        if (verdict.state() == State.HELD) {
            reviews.hold(
                    target,
                    before.id(),
                    new Version(before.version() + 1, before.userId(), now, after.toContent()),
                    verdict);
        } else if (before.state() == State.HELD) {
            reviews.endHold(target);
        }
    }

    private void remove(Post post, long actorId) {
        boolean byAdmin = post.userId() != actorId;
        replaceImages(post, List.of(), byAdmin || post.state() == State.HIDDEN);
        reviews.deleted(Target.blog(post.id()), Version.of(post));
        if (byAdmin) {
            reviews.decided(Target.blog(post.id()), actorId);
            log.add(
                    actorId,
                    ModeratorActed.Action.DELETE,
                    Target.blog(post.id()).text(),
                    null,
                    Set.of(post.userId()),
                    post.id());
        }
        mapper.markDeleted(post.id(), clock.millis());
        if (post.shopId() != null) {
            shopPosts.changed(post.id());
        }
        outbox.add(BlogDeleted.TYPE, new BlogDeleted(post.userId(), post.position()));
    }

    /** To one who may not see the post, it does not exist. */
    private void requireOwner(Caller caller, Post post) {
        if (post.userId() != caller.id()) {
            posts.requireVisible(Reader.of(caller), users.blocksOf(Reader.of(caller)), post);
            throw new ApiException(ErrorCode.NOT_OWNER);
        }
    }

    private void replaceImages(Post post, List<String> after, boolean hideRemoved) {
        List<String> before = PostPhoto.pathsIn(post.images());
        attachments.prepare(post.userId(), before, after).applyTo(post.id());
        if (hideRemoved) {
            attachments.hideRemoved(before, after);
        }
    }

    /** Another user's photo is refused first, so that the checker is never sent one. */
    private Verdict screen(long authorId, List<String> imagesBefore, NewPost post) {
        PostPhoto.pathsIn(post.images()).stream()
                .filter(path -> !imagesBefore.contains(path))
                .forEach(path -> ImagePath.parseOwn("images", path, authorId));
        return screener.admit(Target.Kind.BLOG, authorId, post.toContent());
    }

    private void requireShop(@Nullable Long shopId) {
        if (shopId != null && !geo.shopExists(shopId)) {
            throw new ApiException(ErrorCode.SHOP_NOT_FOUND, shopId);
        }
    }

    private long insert(long authorId, NewPost post, @Nullable IdempotencyKey key) {
        requireShop(post.shopId());
        Verdict verdict = screen(authorId, List.of(), post);
        return transaction.execute(status -> {
            // Before the insert: repeats that wait on its unique key would deadlock if it were then rolled back.
            Attachments.Change images = attachments.prepare(authorId, List.of(), PostPhoto.pathsIn(post.images()));
            PostRow row = newRow(authorId, post, key);
            mapper.insert(row);
            images.applyTo(row.id);
            posts.creating(row.id);
            if (verdict.state() == State.HELD) {
                Post held = row.toPost(UnaryOperator.identity());
                posts.setState(held, State.HELD, verdict.reason());
                reviews.hold(Target.blog(row.id), row.id, Version.of(held), verdict);
            }
            if (row.shopId != null) {
                shopPosts.changed(row.id);
            }
            outbox.add(BlogPublished.TYPE, new BlogPublished(authorId, new Position(row.createdAt, row.id)));
            return row.id;
        });
    }

    private PostRow newRow(long authorId, NewPost post, @Nullable IdempotencyKey key) {
        PostRow row = new PostRow();
        row.userId = authorId;
        row.shopId = post.shopId();
        row.title = post.title();
        row.content = post.content();
        row.images = requireNonNull(post.images());
        row.createdAt = clock.millis();
        row.updatedAt = row.createdAt;
        row.rating = post.rating();
        row.ratedAt = row.createdAt;
        if (key != null) {
            row.idempotencyKey = key.hash();
            row.requestHash = key.requestHash();
        }
        return row;
    }
}
