package io.tandian.feed.discover;

import static java.util.Objects.requireNonNull;

import cn.hutool.core.collection.CollUtil;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.tandian.common.blog.Dismissal;
import io.tandian.common.blog.Taste;
import io.tandian.common.social.Followees;
import io.tandian.common.social.Interests;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.feed.client.ActivityClient;
import io.tandian.feed.client.InterestClient;
import io.tandian.feed.ranking.ReaderProfile;
import io.tandian.platform.peer.OptionalPeer;
import io.tandian.platform.redis.Cached;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.redis.ValueLookup;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Gathers what ranking knows of a reader: in one round trip from Redis, and from each owner only what Redis lacks. */
@Component
class ReaderProfiles {

    /**
     * A reader at the start of a scroll.
     *
     * @param profile nothing if they are to be served as a guest is
     */
    record Found(Optional<ReaderProfile> profile, List<Dismissal> dismissals) {}

    /** Any change to a reader's dismissals changes their number or the latest of them. */
    private record ListVersion(long readerId, int count, Dismissal latest) {}

    private static final int MAX_KEPT_DISMISSALS = 100_000;

    /** The dismissals of readers who have more than fit in a {@link Taste}. */
    private final Cache<ListVersion, List<Dismissal>> longLists = Caffeine.newBuilder()
            .maximumWeight(MAX_KEPT_DISMISSALS)
            .weigher((ListVersion version, List<Dismissal> all) -> all.size())
            .expireAfterWrite(Duration.ofMinutes(30))
            .build();

    private final OptionalPeer socialPeer = new OptionalPeer("social-service");
    private final ValueCache cache;
    private final ShownPosts shown;
    private final ActivityClient blog;
    private final InterestClient social;

    ReaderProfiles(ValueCache cache, ShownPosts shown, ActivityClient blog, InterestClient social) {
        this.cache = cache;
        this.shown = shown;
        this.blog = blog;
        this.social = social;
    }

    /** If social-service cannot say whether the reader allows personalization, there is none. */
    Found find(Reader reader) {
        if (reader.isGuest()) {
            return new Found(Optional.empty(), List.of());
        }
        long id = reader.id();
        Supplier<Set<Long>> shownIds = shown.startReading(id);
        ValueLookup lookup = cache.lookup();
        var cachedTaste = lookup.ask(Taste.KEY, List.of(id));
        var personalized = lookup.ask(Interests.PERSONALIZED_KEY, List.of(id));
        var followees = lookup.askMembers(Followees.SET_KEY, id);
        Supplier<Set<Long>> avoidedIds = askAvoided(lookup, reader);
        Taste taste = tasteOf(id, cachedTaste.get());
        List<Dismissal> dismissals = allDismissals(id, taste);
        Optional<Interests> interests = Optional.ofNullable(
                        personalized.get().values().get(id))
                .flatMap(allowed -> followees.get().map(ids -> new Interests(allowed, ids)))
                .or(() -> socialPeer.ask(() -> social.interests(id)));
        return new Found(
                interests
                        .filter(Interests::personalized)
                        .map(known -> new ReaderProfile(
                                id, known.followeeIds(), taste.likes(), dismissals, shownIds.get(), avoidedIds.get())),
                dismissals);
    }

    List<Dismissal> dismissalsOf(Reader reader) {
        long id = reader.id();
        return reader.isGuest()
                ? List.of()
                : allDismissals(
                        id,
                        tasteOf(id, cache.lookup().ask(Taste.KEY, List.of(id)).get()));
    }

    /** Nobody if social-service cannot say. Each page leaves them out all the same. */
    private Supplier<Set<Long>> askAvoided(ValueLookup lookup, Reader reader) {
        var blocked = lookup.askMembers(Avoided.BLOCKED_KEY, reader.id());
        var muted = lookup.askMembers(Avoided.MUTED_KEY, reader.id());
        return () -> {
            Avoided avoided = blocked.get()
                    .flatMap(blocks -> muted.get().map(mutes -> new Avoided(blocks, mutes)))
                    .or(() -> socialPeer.ask(() -> social.avoided(reader.id())))
                    .orElse(Avoided.NONE);
            return reader.heedsBlocks() ? CollUtil.unionDistinct(avoided.blocked(), avoided.muted()) : avoided.muted();
        };
    }

    private Taste tasteOf(long id, Cached<Taste> cached) {
        return requireNonNull(
                cached.orAsk(missing -> Map.of(id, blog.taste(id))).get(id));
    }

    private List<Dismissal> allDismissals(long id, Taste taste) {
        return taste.lacksDismissals()
                ? longLists.get(
                        new ListVersion(
                                id, taste.dismissalCount(), taste.dismissals().get(0)),
                        version -> blog.dismissals(id))
                : taste.dismissals();
    }
}
