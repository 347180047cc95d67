package io.tandian.blog.activity;

import static java.util.stream.Collectors.toSet;

import io.tandian.blog.client.GeoClient;
import io.tandian.common.api.CursorPage;
import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.blog.Withheld;
import io.tandian.common.geo.ShopTraits;
import io.tandian.platform.peer.OptionalPeer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Lists changes in batches, newest first. Each batch is a range of one index. */
@Service
class RecentActivity {

    private static final int BATCH = 2_000;

    /** Of each kind. */
    private static final int MAX_WITHHELD = 5_000;

    private final OptionalPeer peer = new OptionalPeer("geo-service");
    private final ActivityMapper mapper;
    private final GeoClient geo;

    RecentActivity(ActivityMapper mapper, GeoClient geo) {
        this.mapper = mapper;
        this.geo = geo;
    }

    CursorPage<PostSummary> posts(long since, @Nullable String cursor) {
        List<ActivityMapper.ChangedPost> posts = mapper.findChangedPosts(since, ActivityCursor.parse(cursor), BATCH);
        return new CursorPage<>(
                summarize(posts), cursorAfter(posts, last -> new ActivityCursor(last.updatedAt(), last.id(), 0)));
    }

    List<PostSummary> posts(List<Long> ids) {
        return summarize(mapper.findPosts(ids));
    }

    CursorPage<Like> likes(long since, @Nullable String cursor) {
        List<ActivityMapper.GivenLike> likes = mapper.findLikes(since, ActivityCursor.parse(cursor), BATCH);
        return new CursorPage<>(
                likes.stream()
                        .map(like -> new Like(like.userId(), like.postId(), like.firstLikedAt()))
                        .toList(),
                cursorAfter(likes, last -> new ActivityCursor(last.createdAt(), last.postId(), last.userId())));
    }

    List<Like> unlikes(long since) {
        return mapper.findUnlikes(since, BATCH);
    }

    Withheld withheld() {
        return new Withheld(mapper.findWithheldPosts(MAX_WITHHELD), mapper.findSuspendedUsers(MAX_WITHHELD));
    }

    /** While geo-service is down, posts go without their shop's type and city. */
    private List<PostSummary> summarize(List<ActivityMapper.ChangedPost> posts) {
        Set<Long> shopIds = posts.stream()
                .map(ActivityMapper.ChangedPost::shopId)
                .filter(id -> id != 0)
                .collect(toSet());
        Optional<Map<Long, ShopTraits>> shops = shopIds.isEmpty()
                ? Optional.of(Map.of())
                : peer.ask(() -> geo.traits(shopIds, GeoClient.SHORT_TIMEOUTS));
        return posts.stream()
                .map(post -> {
                    ShopTraits shop = shops.orElse(Map.of()).getOrDefault(post.shopId(), ShopTraits.UNKNOWN);
                    return new PostSummary(
                            post.id(),
                            post.authorId(),
                            post.shopId(),
                            shop.typeId(),
                            shops.isEmpty() && post.shopId() != 0 ? null : shop.city(),
                            post.createdAt(),
                            post.deleted());
                })
                .toList();
    }

    private static <T> @Nullable String cursorAfter(List<T> batch, Function<T, ActivityCursor> position) {
        return batch.size() < BATCH
                ? null
                : position.apply(batch.get(BATCH - 1)).text();
    }
}
