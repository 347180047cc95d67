package io.tandian.social.account;

import static java.util.stream.Collectors.toMap;

import cn.hutool.core.util.RandomUtil;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.common.moderation.Target;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visit.DayCount;
import io.tandian.common.visit.Days;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
public class Accounts {

    private final AccountMapper mapper;
    private final ValueCache cache;
    private final IndexGuard guard;
    private final Clock clock;

    Accounts(AccountMapper mapper, ValueCache cache, IndexGuard guard, Clock clock) {
        this.mapper = mapper;
        this.cache = cache;
        this.guard = guard;
        this.clock = clock;
    }

    /** The id of the phone's user, who is created if this is their first login. */
    @Transactional
    public long findOrCreate(PhoneNumber phone) {
        return mapper.findIdByPhone(phone.digits()).orElseGet(() -> {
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

    /** Refuses a user whom the reader may not see, as if there were none. */
    public UserCard card(Reader reader, long id) {
        UserCard card = cache.getAll(UserCard.KEY, List.of(id), this::loadCards).get(id);
        if (card == null || !card.isVisibleTo(reader)) {
            throw Target.user(id).notFound();
        }
        return card;
    }

    public void requireVisible(Reader reader, long id) {
        card(reader, id);
    }

    /** The cards of the users who exist, in the order asked. */
    public List<UserCard> cards(List<Long> ids) {
        Map<Long, UserCard> cards = cache.getAll(UserCard.KEY, ids, this::loadCards);
        return ids.stream().map(cards::get).filter(Objects::nonNull).toList();
    }

    List<DayCount> countNew(Days days) {
        return mapper.countNew(days.indexInSql(), days.from(), days.until());
    }

    private Map<Long, UserCard> loadCards(Collection<Long> ids) {
        return mapper.findAll(ids).stream().collect(toMap(Account::id, Account::toCard));
    }
}
