package io.tandian.blog.client;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.blog.ban.Bans;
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
 * What social-service knows of users. No copy of a name is kept here, so a new one shows at once. While social-service is down, a name that Redis lacks is blank, a follow that Redis lacks is false, and a ban is taken from {@link Bans}.
 */
@Component
public class Users {

    /** The authors of some posts, and which of them the reader follows. */
    public record Authors(Map<Long, UserCard> cards, Set<Long> followedIds) {}

    private final OptionalPeer peer = new OptionalPeer("social-service");
    private final ValueCache cache;
    private final SocialClient social;
    private final Bans bans;

    Users(ValueCache cache, SocialClient social, Bans bans) {
        this.cache = cache;
        this.social = social;
        this.bans = bans;
    }

    /** Looks all the users up together. The result gives a blank card for one who is not found. */
    public Function<Long, UserCard> cardsOf(Collection<Long> ids) {
        Cached<UserCard> cached = cachedCards(ids);
        return orBlank(complete(cached).orElseGet(() -> withoutOwner(cached)));
    }

    /** Those of the users whom the reader may see, in their order. */
    public List<ListedUser> list(Reader reader, List<Long> ids) {
        Cached<UserCard> cached = cachedCards(ids);
        Optional<Map<Long, UserCard>> cards = complete(cached);
        return ListedUser.listOf(
                reader,
                ids.stream()
                        .map(orBlank(cards.orElseGet(() -> withoutOwner(cached))))
                        .toList(),
                cards.map(answered -> relations(reader, ids)).orElse(Relations.NONE));
    }

    /** Asks social-service for what Redis lacked. */
    public Authors authorsOf(Reader reader, CachedFacts facts) {
        Optional<Map<Long, UserCard>> cards = complete(facts.authors());
        Set<Long> followedIds = facts.followedAuthorIds()
                .or(() -> cards.map(
                        answered -> relations(reader, answered.keySet()).followees()))
                .orElse(Set.of());
        return new Authors(cards.orElseGet(() -> withoutOwner(facts.authors())), followedIds);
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

    private Map<Long, UserCard> withoutOwner(Cached<UserCard> cached) {
        return cached.orAsk(ids -> bans.among(ids).stream()
                .collect(toMap(identity(), id -> UserCard.blank(id).asBanned())));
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
