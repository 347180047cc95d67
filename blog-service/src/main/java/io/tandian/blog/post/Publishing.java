package io.tandian.blog.post;

import static java.util.Objects.requireNonNull;

import io.tandian.blog.client.GeoClient;
import io.tandian.blog.idempotency.IdempotencyKey;
import io.tandian.blog.image.Attachments;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostPhoto;
import io.tandian.common.identity.Caller;
import io.tandian.platform.outbox.Outbox;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** What an author does to a post. */
@Service
class Publishing {

    private final PostMapper mapper;
    private final Posts posts;
    private final Attachments attachments;
    private final Outbox outbox;
    private final GeoClient geo;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Publishing(
            PostMapper mapper,
            Posts posts,
            Attachments attachments,
            Outbox outbox,
            GeoClient geo,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.posts = posts;
        this.attachments = attachments;
        this.outbox = outbox;
        this.geo = geo;
        this.transaction = transaction;
        this.clock = clock;
    }

    long publish(long authorId, NewPost post, @Nullable String idempotencyKey) {
        return IdempotencyKey.of(idempotencyKey, post.hash())
                .map(key -> key.createOnce(
                        () -> mapper.findByIdempotencyKey(authorId, key.hash()), () -> insert(authorId, post, key)))
                .orElseGet(() -> insert(authorId, post, null));
    }

    void edit(Caller caller, long id, PostChange change) {
        // A form may send back a shop that has since been deleted.
        if (change.shopId() != null
                && !change.shopId()
                        .equals(posts.find(id)
                                .orElseThrow(() -> Posts.notFound(id))
                                .shopId())) {
            requireShop(Require.optionalId("shopId", change.shopId()));
        }
        posts.change(id, post -> edit(caller, post, change));
    }

    void delete(Caller caller, long id) {
        posts.change(id, post -> delete(caller, post));
    }

    private void edit(Caller caller, Post before, PostChange change) {
        if (before.userId() != caller.id()) {
            throw new ApiException(ErrorCode.NOT_OWNER);
        }
        NewPost after = change.appliedTo(before);
        attachments
                .prepare(caller.id(), PostPhoto.pathsIn(before.images()), PostPhoto.pathsIn(after.images()))
                .applyTo(before.id());
        mapper.edit(before.id(), after, clock.millis());
    }

    private void delete(Caller caller, Post post) {
        if (post.userId() != caller.id() && !caller.admin()) {
            throw new ApiException(ErrorCode.NOT_OWNER);
        }
        attachments
                .prepare(post.userId(), PostPhoto.pathsIn(post.images()), List.of())
                .applyTo(post.id());
        mapper.markDeleted(post.id(), clock.millis());
        outbox.add(BlogDeleted.TYPE, new BlogDeleted(post.userId(), post.position()));
    }

    private void requireShop(@Nullable Long shopId) {
        if (shopId != null && !geo.shopExists(shopId)) {
            throw new ApiException(ErrorCode.SHOP_NOT_FOUND, shopId);
        }
    }

    private long insert(long authorId, NewPost post, @Nullable IdempotencyKey key) {
        requireShop(post.shopId());
        return transaction.execute(status -> {
            // Before the insert: repeats that wait on its unique key would deadlock if it were then rolled back.
            Attachments.Change images = attachments.prepare(authorId, List.of(), PostPhoto.pathsIn(post.images()));
            PostRow row = newRow(authorId, post, key);
            mapper.insert(row);
            images.applyTo(row.id);
            posts.creating(row.id);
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
        if (key != null) {
            row.idempotencyKey = key.hash();
            row.requestHash = key.requestHash();
        }
        return row;
    }
}
