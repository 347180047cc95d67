package io.tandian.blog.client;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.blog.sight.AvoidanceCopies;
import io.tandian.blog.sight.Suspensions;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.social.ListedUser;
import io.tandian.common.social.Relations;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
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
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/**
 * What social-service knows of users. No copy of a name is kept here, so a new one shows at once. While social-service
 * is down, a name that Redis lacks is blank, a follow that Redis lacks is false, and who is out of sight is taken from
 * this service's copies.
 */
@Component
public class Users {

    /** The authors of some posts, and which of them the reader follows or avoids. */
    public record Authors(Map<Long, UserCard> cards, Set<Long> followedIds, Avoided avoided) {}

    private final OptionalPeer peer = new OptionalPeer("social-service");
    private final ValueCache cache;
    private final SocialClient social;
    private final Suspensions suspensions;
    private final AvoidanceCopies avoidances;

    Users(ValueCache cache, SocialClient social, Suspensions suspensions, AvoidanceCopies avoidances) {
        this.cache = cache;
        this.social = social;
        this.suspensions = suspensions;
        this.avoidances = avoidances;
    }

    /** Looks all the users up together. The result gives a blank card for one who is not found. */
    public Function<Long, UserCard> cardsOf(Collection<Long> ids) {
        Cached<UserCard> cached = cachedCards(ids);
        return orBlank(complete(cached).orElseGet(() -> withoutOwner(cached)));
    }

    /** Everybody who is across a block from the reader. Call it before a transaction, since it may ask social-service. */
    public Avoided blocksOf(Reader reader) {
        if (!reader.heedsBlocks()) {
            return Avoided.NONE;
        }
        return Avoided.ofBlocks(cache.lookup()
                .askMembers(Avoided.BLOCKED_KEY, reader.id())
                .get()
                .orElseGet(() -> avoidedBy(reader.id()).blocked()));
    }

    /** Those of the others who are across a block from the user. */
    public Set<Long> blockedAmong(long userId, List<Long> otherIds) {
        return cache.lookup()
                .askAmong(Avoided.BLOCKED_KEY, userId, otherIds)
                .get()
                .orElseGet(() -> otherIds.stream()
                        .filter(avoidedBy(userId).blocked()::contains)
                        .collect(Collectors.toSet()));
    }

    /** Whom the user has muted. */
    public Set<Long> mutedBy(long userId) {
        return cache.lookup()
                .askMembers(Avoided.MUTED_KEY, userId)
                .get()
                .orElseGet(() -> avoidedBy(userId).muted());
    }

    /** Those of the users whom the reader may see, in their order. */
    public List<ListedUser> list(Reader reader, Avoided avoided, List<Long> ids) {
        Cached<UserCard> cached = cachedCards(ids);
        Optional<Map<Long, UserCard>> cards = complete(cached);
        return ListedUser.listOf(
                reader,
                avoided,
                ids.stream()
                        .map(orBlank(cards.orElseGet(() -> withoutOwner(cached))))
                        .toList(),
                cards.map(answered -> relations(reader, ids)).orElse(Relations.NONE));
    }

    /** Asks social-service for what Redis lacked. */
    public Authors authorsOf(PostQuery query, CachedFacts facts) {
        Reader reader = query.reader();
        Optional<Map<Long, UserCard>> cards = complete(facts.authors());
        Set<Long> followedIds = facts.followedAuthorIds()
                .or(() -> cards.map(
                        answered -> relations(reader, answered.keySet()).followees()))
                .orElse(Set.of());
        Avoided avoided = facts.avoided().orElseGet(() -> avoidedBy(reader.id()));
        return new Authors(
                cards.orElseGet(() -> withoutOwner(facts.authors())),
                followedIds,
                query.heedsMutes() ? avoided : avoided.withoutMutes());
    }

    private Avoided avoidedBy(long userId) {
        return peer.ask(() -> social.avoided(userId)).orElseGet(() -> avoidances.of(userId));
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
        return cached.orAsk(ids -> suspensions.among(ids).stream()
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
