package io.tandian.blog.client;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.redis.ValueCache;
import io.tandian.common.social.UserCard;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Users' current names and icons. No copy is kept here, so a new name shows at once. */
@Component
public class UserCards {

    private final ValueCache published;
    private final SocialClient social;

    UserCards(ValueCache published, SocialClient social) {
        this.published = published;
        this.social = social;
    }

    /** Looks all the users up together. The result gives a blank card for one who does not exist. */
    public Function<Long, UserCard> of(List<Long> userIds) {
        Map<Long, UserCard> cards = published.peekAll(
                UserCard.KEY,
                userIds,
                missing -> social.cards(missing).stream().collect(toMap(UserCard::id, identity())));
        return id -> cards.getOrDefault(id, new UserCard(id, "", ""));
    }
}
