package io.tandian.social.account;

import static java.util.stream.Collectors.toMap;

import cn.hutool.core.util.RandomUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.common.moderation.Target;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visit.DayCount;
import io.tandian.common.visit.Days;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import io.tandian.social.avoidance.Avoidances;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
public class Accounts {

    private final AccountMapper mapper;
    private final Avoidances avoidances;
    private final ValueCache cache;
    private final IndexGuard guard;
    private final Clock clock;

    Accounts(AccountMapper mapper, Avoidances avoidances, ValueCache cache, IndexGuard guard, Clock clock) {
        this.mapper = mapper;
        this.avoidances = avoidances;
        this.cache = cache;
        this.guard = guard;
        this.clock = clock;
    }

    /** The id of the phone's user, who is created if this is their first login. */
    @Transactional
    public long findOrCreate(PhoneNumber phone) {
        return mapper.findIdByPhone(phone.digits()).orElseGet(() -> {
            requireNoBanOn(phone);
            mapper.insertIfAbsent(phone.digits(), "user_" + RandomUtil.randomString(8), clock.millis());
            long id = mapper.findIdByPhone(phone.digits()).orElseThrow();
            // Someone may have asked for this id before it existed, and that answer is cached.
            guard.changing(UserCard.KEY.name(id));
            return id;
        });
    }

    /**
     * Holds the lock on an account until the transaction ends. Whoever changes its text, ban, role or logins does.
     */
    @Transactional(propagation = Propagation.MANDATORY)
    public Account lock(long id) {
        mapper.lock(id);
        return get(id);
    }

    /** The same, for a change to what the user's card shows. */
    @Transactional(propagation = Propagation.MANDATORY)
    public Account lockCard(long id) {
        guard.changing(UserCard.KEY.name(id));
        return lock(id);
    }

    public Account get(long id) {
        return mapper.findAll(List.of(id)).stream()
                .findFirst()
                .orElseThrow(() -> Target.user(id).notFound());
    }

    public Optional<Account> findByPhone(PhoneNumber phone) {
        return mapper.findIdByPhone(phone.digits()).map(this::get);
    }

    /** Newest first: those whose name holds the text, and the one whose id it is. */
    public List<Account> search(String text, long beforeId, int limit) {
        return mapper.search(text.matches("\\d{1,16}") ? Long.parseLong(text) : 0, text, beforeId, limit);
    }

    /** For a profile and what belongs to it. Refuses a user whom the reader may not see, as if there were none. */
    public UserCard card(Reader reader, long id) {
        return card(reader, id, avoidances.stance(reader, id).forProfileOf(id));
    }

    /** The same, with the blocks that count. */
    public UserCard card(Reader reader, long id, Avoided blocks) {
        UserCard card = cache.getAll(UserCard.KEY, List.of(id), this::loadCards).get(id);
        if (card == null || !card.isVisibleTo(reader, blocks) || (card.hasSuspension() && get(id).isErased())) {
            throw Target.user(id).notFound();
        }
        return card;
    }

    public void requireVisible(Reader reader, long id) {
        card(reader, id);
    }

    /** Tells a banned user why. */
    public void requireNotBanned(Account account) {
        if (account.banned()) {
            String reason = Objects.requireNonNullElse(account.banReason(), "-");
            throw account.bannedUntil() == null
                    ? new ApiException(ErrorCode.BANNED, reason)
                    : new ApiException(
                            ErrorCode.BANNED_UNTIL,
                            reason,
                            ApiTime.of(account.bannedUntil(), clock).toString().replace('T', ' '));
        }
    }

    /** For an account that is locked. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void setPhone(long id, PhoneNumber phone) {
        try {
            mapper.setPhone(id, phone.digits());
        } catch (DuplicateKeyException taken) {
            throw new ApiException(ErrorCode.PHONE_TAKEN);
        }
        requireNoBanOn(phone);
    }

    /** Gives the number for the next event about an account that is locked. */
    @Transactional(propagation = Propagation.MANDATORY)
    public long raiseRevision(long id) {
        mapper.raiseRevision(id);
        return revision(id);
    }

    public long revision(long id) {
        return mapper.revision(id);
    }

    /** The cards of the users who exist, in the order asked. */
    public List<UserCard> cards(List<Long> ids) {
        Map<Long, UserCard> cards = cache.getAll(UserCard.KEY, ids, this::loadCards);
        return ids.stream().map(cards::get).filter(Objects::nonNull).toList();
    }

    List<DayCount> countNew(Days days) {
        return mapper.countNew(days.indexInSql(), days.from(), days.until());
    }

    /** A ban outlives the erasure of its account. */
    private void requireNoBanOn(PhoneNumber phone) {
        mapper.findIdByBannedPhone(phone.hash()).map(this::get).ifPresent(this::requireNotBanned);
    }

    private Map<Long, UserCard> loadCards(Collection<Long> ids) {
        return mapper.findAll(ids).stream().collect(toMap(Account::id, Account::toCard));
    }

    /** Straight from MySQL, for a caller who must not fill the cache. */
    public Collection<UserCard> storedCards(List<Long> ids) {
        return loadCards(ids).values();
    }
}
