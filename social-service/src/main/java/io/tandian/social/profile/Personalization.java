package io.tandian.social.profile;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.social.Interests;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import io.tandian.social.follow.Follows;
import org.springframework.stereotype.Service;

/** Whether a user lets For you be ranked for them. */
@Service
class Personalization {

    private final ProfileMapper mapper;
    private final Follows follows;
    private final ValueCache cache;
    private final IndexGuard guard;

    Personalization(ProfileMapper mapper, Follows follows, ValueCache cache, IndexGuard guard) {
        this.mapper = mapper;
        this.follows = follows;
        this.cache = cache;
        this.guard = guard;
    }

    /** Also publishes both facts, so that feed-service need not ask again. */
    Interests interestsOf(long userId) {
        boolean personalized = cache.get(
                Interests.PERSONALIZED_KEY,
                userId,
                () -> requireNonNullElse(mapper.selectById(userId), new ProfileRow()).personalized);
        return new Interests(personalized, follows.followeeIds(userId));
    }

    /** Call this in a transaction that has made the profile's row. */
    void set(long userId, boolean personalized) {
        guard.changing(Interests.PERSONALIZED_KEY.name(userId));
        mapper.setPersonalized(userId, personalized);
    }
}
