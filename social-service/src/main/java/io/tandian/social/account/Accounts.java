package io.tandian.social.account;

import static java.util.stream.Collectors.toMap;

import cn.hutool.core.util.RandomUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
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

    /** Changes the values that are given. */
    @Transactional
    public void changeCard(long id, @Nullable String nickName, @Nullable String icon) {
        guard.changing(UserCard.KEY.name(id));
        mapper.updateCard(id, nickName, icon);
    }

    /** Refuses a user whom the reader may not see, as if there were none. */
    public UserCard card(Reader reader, long id) {
        UserCard card = cache.getAll(UserCard.KEY, List.of(id), this::loadCards).get(id);
        return Visibility.ifVisible(reader, card).orElseThrow(() -> new ApiException(ErrorCode.USER_NOT_FOUND, id));
    }

    public void requireVisible(Reader reader, long id) {
        card(reader, id);
    }

    /** The cards of the users who exist, in the order asked. */
    public List<UserCard> cards(List<Long> ids) {
        Map<Long, UserCard> cards = cache.getAll(UserCard.KEY, ids, this::loadCards);
        return ids.stream().map(cards::get).filter(Objects::nonNull).toList();
    }

    private Map<Long, UserCard> loadCards(Collection<Long> ids) {
        return mapper.selectByIds(ids).stream().collect(toMap(row -> row.id, AccountRow::toCard));
    }
}
