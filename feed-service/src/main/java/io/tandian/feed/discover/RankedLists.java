package io.tandian.feed.discover;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.tandian.common.visibility.Reader;
import io.tandian.feed.model.Models;
import io.tandian.feed.pool.LivePool;
import io.tandian.feed.ranking.Pick;
import io.tandian.feed.ranking.Ranker;
import io.tandian.feed.ranking.ReaderProfile;
import io.tandian.feed.ranking.Weights;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** For you and Trending. A first page ranks and stores a scroll, and later pages walk it. */
@Service
class RankedLists {

    /** Readers who get the same order share one scroll for this long, so a crowd of guests costs no ranking or memory. */
    private static final Duration SHARED_FOR = Duration.ofSeconds(1);

    private static final int MAX_SHARED = 1_000;

    private record Shared(boolean trending, String city) {}

    private final LoadingCache<Shared, Scroll> shared = Caffeine.newBuilder()
            .maximumSize(MAX_SHARED)
            .expireAfterWrite(SHARED_FOR)
            .build(this::rankShared);
    private final LivePool pool;
    private final Models models;
    private final ReaderProfiles readers;
    private final Scrolls scrolls;
    private final ScrollPages pages;
    private final ShownPosts shown;
    private final FeaturedPicks featured;

    RankedLists(
            LivePool pool,
            Models models,
            ReaderProfiles readers,
            Scrolls scrolls,
            ScrollPages pages,
            ShownPosts shown,
            FeaturedPicks featured) {
        this.pool = pool;
        this.models = models;
        this.readers = readers;
        this.scrolls = scrolls;
        this.pages = pages;
        this.shown = shown;
        this.featured = featured;
    }

    RankedPage forYou(Reader reader, ScrollQuery query) {
        Optional<ScrollCursor> cursor = query.place();
        if (cursor.isPresent()) {
            Scroll scroll = scrolls.require(reader, cursor.get());
            return show(reader, scroll, pages.page(reader, readers.dismissalsOf(reader), scroll, query.limit()));
        }
        ReaderProfiles.Found found = readers.find(reader);
        Scroll scroll = found.profile()
                .map(profile -> scrolls.save(
                        reader, Scroll.start(ScrollCursor.Kind.PERSONAL, rankFor(profile, query.cityKey()))))
                .orElseGet(() -> shared.get(new Shared(false, query.cityKey())));
        return show(reader, scroll, pages.page(reader, found.dismissals(), scroll, query.limit()));
    }

    RankedPage trending(Reader reader, ScrollQuery query) {
        Scroll scroll = query.place()
                .map(place -> scrolls.require(reader, place))
                .orElseGet(() -> shared.get(new Shared(true, query.cityKey())));
        return pages.page(reader, readers.dismissalsOf(reader), scroll, query.limit());
    }

    private RankedPage show(Reader reader, Scroll scroll, RankedPage page) {
        shown.add(
                reader,
                page.list().stream().map(each -> each.post().id()).toList(),
                scroll.cursor().isPersonal());
        return page;
    }

    private Scroll rankShared(Shared list) {
        List<Pick> picks = list.trending()
                ? pool.read(posts -> Ranker.trending(posts, list.city(), Ranker.ALL_PLACES))
                : rankFor(ReaderProfile.GUEST, list.city());
        return scrolls.save(Reader.GUEST, Scroll.start(ScrollCursor.Kind.SHARED, picks));
    }

    private List<Pick> rankFor(ReaderProfile profile, String city) {
        Weights weights = models.weights();
        return featured.before(
                pool.read(posts ->
                        Ranker.forYou(posts, city, profile, weights, shown::wasSeenByAnybody, Ranker.ALL_PLACES)),
                id -> city.isEmpty()
                        || pool.read(posts -> Optional.ofNullable(posts.find(id))
                                .filter(posts.in(city)::includes)
                                .isPresent()));
    }
}
