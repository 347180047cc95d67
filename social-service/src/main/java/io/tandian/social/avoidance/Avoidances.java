package io.tandian.social.avoidance;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.userdata.Erasable;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Who blocks and mutes whom, with each user's sets in Redis. */
@Service
public class Avoidances implements Erasable {

    /** Of blocks, and again of mutes, for each user. */
    private static final int LIMIT = 10_000;

    /** One of a user's blocks or mutes. With {@code onlyBlockedBy}, the other's profile is out of their sight. */
    public record Entry(long id, long otherId, boolean onlyBlockedBy) {}

    private final AvoidanceMapper mapper;
    private final ValueCache cache;
    private final IndexGuard guard;
    private final Clock clock;

    Avoidances(AvoidanceMapper mapper, ValueCache cache, IndexGuard guard, Clock clock) {
        this.mapper = mapper;
        this.cache = cache;
        this.guard = guard;
        this.clock = clock;
    }

    /** Also publishes both sets, so that the other services need not ask again. */
    public Avoided all(long userId) {
        return new Avoided(blocked(userId), cache.getSet(Avoided.MUTED_KEY, userId, () -> mapper.findMuted(userId)));
    }

    public Avoided blocksOf(Reader reader) {
        return reader.heedsBlocks() ? Avoided.ofBlocks(blocked(reader.id())) : Avoided.NONE;
    }

    /** From MySQL, so it may be asked in a transaction. */
    public Stance stance(Reader reader, long otherId) {
        return reader.isGuest() || reader.id() == otherId ? Stance.NONE : mapper.findStance(reader.id(), otherId);
    }

    /** Latest first. */
    public List<Entry> latest(long userId, Avoidance kind, CursorQuery query) {
        return mapper.findLatest(userId, kind, query.keyOr(Long.MAX_VALUE), query.rowsToFetch());
    }

    /** For a user whose account is locked, and who does not have this one yet. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void add(long userId, Avoidance kind, long otherId) {
        if (mapper.count(userId, kind) >= LIMIT) {
            throw new ApiException(kind == Avoidance.BLOCK ? ErrorCode.BLOCK_LIMIT : ErrorCode.MUTE_LIMIT, LIMIT);
        }
        changing(List.of(userId, otherId));
        mapper.insert(userId, kind, otherId, clock.millis());
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void remove(long userId, Avoidance kind, long otherId) {
        changing(List.of(userId, otherId));
        mapper.delete(userId, kind, otherId);
    }

    @Override
    @Transactional
    public boolean eraseSome(long userId) {
        List<Long> otherIds = mapper.findOthers(userId, FEW);
        changing(List.of(userId));
        changing(otherIds);
        for (long otherId : otherIds) {
            mapper.deleteBothKinds(userId, otherId);
            mapper.deleteBothKinds(otherId, userId);
        }
        return !otherIds.isEmpty();
    }

    private Set<Long> blocked(long userId) {
        return cache.getSet(Avoided.BLOCKED_KEY, userId, () -> mapper.findBlocked(userId));
    }

    private void changing(List<Long> userIds) {
        guard.changing(userIds.stream()
                .flatMap(id -> Stream.of(Avoided.BLOCKED_KEY.name(id), Avoided.MUTED_KEY.name(id)))
                .toArray(String[]::new));
    }
}
