package io.tandian.platform.reading;

import io.tandian.common.blog.PostFacts;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.platform.redis.Cached;
import java.util.Optional;
import java.util.Set;

/** As much of some {@link PostFacts} as Redis held. An empty optional means that the owner must be asked. */
public record CachedFacts(
        Cached<UserCard> authors,
        Cached<ShopCard> shops,
        Optional<Set<Long>> likedPostIds,
        Optional<Set<Long>> followedAuthorIds,
        Optional<Avoided> avoided) {

    public Optional<PostFacts> ifComplete() {
        return authors.isComplete()
                        && shops.isComplete()
                        && likedPostIds.isPresent()
                        && followedAuthorIds.isPresent()
                        && avoided.isPresent()
                ? Optional.of(new PostFacts(
                        authors.values(), shops.values(), likedPostIds.get(), followedAuthorIds.get(), avoided.get()))
                : Optional.empty();
    }
}
