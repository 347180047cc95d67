package io.tandian.blog.client;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.social.UserCard;
import io.tandian.platform.redis.ValueCache;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Users' current names and icons. No copy is kept here, so a new name shows at once. */
@Component
public class UserCards {

    private static final Logger log = LoggerFactory.getLogger(UserCards.class);

    private final ValueCache published;
    private final SocialClient social;

    /** After a call has failed, one request at a time tries again, so that the others do not wait for a timeout. */
    private final Semaphore retry = new Semaphore(1);

    private volatile boolean failing;

    UserCards(ValueCache published, SocialClient social) {
        this.published = published;
        this.social = social;
    }

    /**
     * Looks all the users up together. The result gives a blank card for one who does not exist, or whom only an
     * unavailable social-service knows: a post without its author's name is better than none.
     */
    public Function<Long, UserCard> of(List<Long> userIds) {
        Map<Long, UserCard> cards = published.peekAll(UserCard.KEY, userIds, this::askUnlessFailing);
        return id -> cards.getOrDefault(id, new UserCard(id, "", ""));
    }

    private Map<Long, UserCard> askUnlessFailing(Collection<Long> ids) {
        if (!failing) {
            return ask(ids);
        }
        if (!retry.tryAcquire()) {
            return Map.of();
        }
        try {
            return ask(ids);
        } finally {
            retry.release();
        }
    }

    private Map<Long, UserCard> ask(Collection<Long> ids) {
        try {
            List<UserCard> cards = social.cards(ids);
            failing = false;
            return cards.stream().collect(toMap(UserCard::id, identity()));
        } catch (feign.FeignException | UncheckedIOException e) {
            if (!failing) {
                log.warn("Names that Redis lacks are left blank until social-service answers: {}", e.toString());
            }
            failing = true;
            return Map.of();
        }
    }
}
