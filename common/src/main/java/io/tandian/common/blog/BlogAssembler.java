package io.tandian.common.blog;

import static java.util.Objects.requireNonNull;

import io.tandian.common.api.ApiTime;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns posts into what one reader sees. It fetches nothing, so any process that has the facts gives the same answer. */
public final class BlogAssembler {

    private BlogAssembler() {}

    /** Answers the query, given those of its posts that are not deleted, by id. */
    public static PostViews assemble(PostQuery query, Map<Long, Post> posts, PostFacts facts, Clock clock) {
        List<BlogView> visible = new ArrayList<>();
        Set<Long> deletedIds = new HashSet<>();
        for (long id : query.ids()) {
            Post post = posts.get(id);
            switch (Visibility.of(
                    query.reader(), post, userId -> facts.authorOf(userId).hasSuspension(), facts.avoided())) {
                case VISIBLE -> visible.add(view(query.reader(), requireNonNull(post), facts, clock));
                case DELETED -> deletedIds.add(id);
                case OUT_OF_SIGHT -> {}
            }
        }
        return new PostViews(visible, deletedIds);
    }

    static BlogView view(Reader reader, Post post, PostFacts facts, Clock clock) {
        UserCard author = facts.authorOf(post.userId());
        boolean toldState = reader.isOwnerOrModerator(post.userId());
        ShopCard shop = post.shopId() == null ? null : facts.shops().get(post.shopId());
        return new BlogView(
                post.id(),
                post.shopId(),
                post.userId(),
                author.nickName(),
                author.icon(),
                post.title(),
                post.content(),
                post.images(),
                post.liked(),
                facts.likedPostIds().contains(post.id()),
                post.comments(),
                ApiTime.of(post.createdAt(), clock),
                ApiTime.of(post.updatedAt(), clock),
                shop == null ? null : shop.name(),
                post.photos(),
                facts.followedAuthorIds().contains(post.userId()),
                post.version(),
                post.version() > Post.FIRST_VERSION,
                toldState ? post.state() : null,
                toldState ? post.reason() : null,
                author.banned(),
                post.rating());
    }
}
