package io.tandian.common.blog;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;

/**
 * What one post means for its shop's counts, after any change to a post that is or was about a shop.
 *
 * @param shopId 0 if it is about none
 * @param rating from 1 to 5, or 0 for none
 * @param ratedAt when the post got this rating for this shop
 * @param live whether it is neither held, hidden nor deleted
 * @param version rises with each edit, each change of state, and the deletion
 */
public record ShopPost(long id, long authorId, long shopId, int rating, long ratedAt, boolean live, long version) {

    public static final EventType<ShopPost> CHANGED = new EventType<>(Topics.BLOG, "ShopPostChanged", ShopPost.class);

    /** The same post, about another shop. */
    public ShopPost about(long otherShopId) {
        return new ShopPost(id, authorId, otherShopId, rating, ratedAt, live, version);
    }
}
