package io.tandian.blog.client;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.social.ListedUser;
import io.tandian.common.social.Relations;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.peer.OptionalPeer;
import io.tandian.platform.reading.CachedFacts;
import io.tandian.platform.redis.Cached;
import io.tandian.platform.redis.ValueCache;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/**
 * What social-service knows of users. No copy is kept here, so a new name shows at once. While social-service is down, a
 * name that Redis lacks is blank and a follow that Redis lacks is false.
 */
@Component
public class Users {

    /** The authors of some posts, and which of them the reader follows. */
    public record Authors(Map<Long, UserCard> cards, Set<Long> followedIds) {}

    private final OptionalPeer peer = new OptionalPeer("social-service");
    private final ValueCache cache;
    private final SocialClient social;

    Users(ValueCache cache, SocialClient social) {
        this.cache = cache;
        this.social = social;
    }

    /** Looks all the users up together. The result gives a blank card for one who is not found. */
    public Function<Long, UserCard> cardsOf(Collection<Long> ids) {
        Cached<UserCard> cached = cachedCards(ids);
        return orBlank(complete(cached).orElseGet(cached::values));
    }

    /** Those of the users whom the reader may see, in their order. */
    public List<ListedUser> list(Reader reader, List<Long> ids) {
        Cached<UserCard> cached = cachedCards(ids);
        Optional<Map<Long, UserCard>> cards = complete(cached);
        return ListedUser.listOf(
                reader,
                ids.stream().map(orBlank(cards.orElseGet(cached::values))).toList(),
                cards.map(answered -> relations(reader, ids)).orElse(Relations.NONE));
    }

    /** Asks social-service for what Redis lacked. */
    public Authors authorsOf(Reader reader, CachedFacts facts) {
        Optional<Map<Long, UserCard>> cards = complete(facts.authors());
        Set<Long> followedIds = facts.followedAuthorIds()
                .or(() -> cards.map(
                        answered -> relations(reader, answered.keySet()).followees()))
                .orElse(Set.of());
        return new Authors(cards.orElseGet(facts.authors()::values), followedIds);
    }

    private Cached<UserCard> cachedCards(Collection<Long> ids) {
        return cache.lookup().ask(UserCard.KEY, ids).get();
    }

    /** Nothing if social-service did not answer. It is then not asked for relations, which would double the wait. */
    private Optional<Map<Long, UserCard>> complete(Cached<UserCard> cached) {
        return cached.isComplete()
                ? Optional.of(cached.values())
                : peer.ask(() ->
                        cached.orAsk(ids -> social.cards(ids).stream().collect(toMap(UserCard::id, identity()))));
    }

    private Relations relations(Reader reader, Collection<Long> ids) {
        return reader.isGuest() || ids.isEmpty()
                ? Relations.NONE
                : peer.ask(() -> social.relations(reader.id(), ids)).orElse(Relations.NONE);
    }

    private static Function<Long, UserCard> orBlank(Map<Long, UserCard> cards) {
        return id -> cards.getOrDefault(id, UserCard.blank(id));
    }
}
