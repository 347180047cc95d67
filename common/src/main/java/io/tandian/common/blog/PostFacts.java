package io.tandian.common.blog;

import io.tandian.common.geo.ShopCard;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import java.util.Map;
import java.util.Set;

/**
 * What a reader is shown beside some posts, wherever it was fetched from.
 *
 * @param authors by user id; a post whose author is absent gets a blank name
 * @param shops by shop id; a post whose shop is absent gets no shop name
 */
public record PostFacts(
        Map<Long, UserCard> authors,
        Map<Long, ShopCard> shops,
        Set<Long> likedPostIds,
        Set<Long> followedAuthorIds,
        Avoided avoided) {

    UserCard authorOf(long userId) {
        return authors.getOrDefault(userId, UserCard.blank(userId));
    }
}
