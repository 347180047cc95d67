package io.tandian.geo.search;

import io.tandian.geo.place.Point;
import io.tandian.geo.search.SearchMapper.Change;
import io.tandian.geo.shop.Shop;
import io.tandian.geo.shop.Shops;
import io.tandian.platform.redis.BackgroundBuilds;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.RedisFull;
import io.tandian.platform.redis.ScriptRunner;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * A Redis GEO set for each type of shop, and one for all. No writer touches them. Each records the revision of MySQL
 * that it reflects, and a search that finds it behind applies the changes since. Building one is the same from zero.
 */
@Component
class GeoIndex implements AutoCloseable {

    private static final Duration LIFE = Duration.ofDays(7);
    private static final int BATCH = 1_000;

    /** Past this many shops, MySQL finds a page for less than it costs to load them all. */
    private static final int MAX_CANDIDATES = 500;

    /** Nearer the poles than this, Redis's cells can be too narrow to cover the circle that is asked for. */
    private static final double MAX_LATITUDE = 80;

    private final ScriptRunner scripts;
    private final Generation generation;
    private final SearchMapper mapper;
    private final Shops shops;
    private final BackgroundBuilds builds = new BackgroundBuilds();

    GeoIndex(ScriptRunner scripts, Generation generation, SearchMapper mapper, Shops shops) {
        this.scripts = scripts;
        this.generation = generation;
        this.mapper = mapper;
        this.shops = shops;
    }

    /**
     * Shops among which are the area's nearest {@code count}. Redis rounds positions, so there may be a few more, for
     * the caller to sort out. Empty if the index cannot tell, as while it is being built.
     */
    Optional<List<Shop>> candidates(@Nullable Long typeId, Area area, int count) {
        if (count > MAX_CANDIDATES || Math.abs(area.centre().y()) > MAX_LATITUDE) {
            return Optional.empty();
        }
        Supplier<GeoScripts.Candidates> pending = scripts.start(new GeoScripts.Nearest(key(typeId), LIFE, area, count));
        long revision = shops.revision();
        GeoScripts.Candidates answer = pending.get();
        if (answer.revision() < revision && catchUp(typeId)) {
            answer = scripts.run(new GeoScripts.Nearest(key(typeId), LIFE, area, count));
        }
        return answer.revision() < revision ? Optional.empty() : answer.ids().map(ids -> shops.getAll(ids, revision));
    }

    @Override
    public void close() {
        builds.close();
    }

    /** A few changes are applied at once. More are left to the background, and MySQL answers meanwhile. */
    private boolean catchUp(@Nullable Long typeId) {
        if (shops.revision() - progress(typeId) < BATCH) {
            return RedisFull.orElse(() -> !applyNextBatch(typeId), () -> false);
        }
        builds.request(name(typeId), () -> {
            boolean more = true;
            while (more) {
                more = applyNextBatch(typeId);
            }
        });
        return false;
    }

    /** Returns whether more changes may follow. Replicas may do this at once: only one of them applies each batch. */
    private boolean applyNextBatch(@Nullable Long typeId) {
        long from = progress(typeId);
        List<Change> changes = mapper.changesAfter(from, BATCH);
        boolean more = changes.size() == BATCH;
        long to = changes.isEmpty() ? from : changes.get(changes.size() - 1).revision();
        scripts.run(new GeoScripts.Apply(
                key(typeId),
                LIFE,
                from,
                to,
                !more,
                changes.stream().map(change -> placementOf(change, typeId)).toList()));
        return more;
    }

    private static GeoScripts.Placement placementOf(Change change, @Nullable Long typeId) {
        boolean belongs = !change.gone() && (typeId == null || typeId == change.typeId());
        return new GeoScripts.Placement(change.id(), belongs ? new Point(change.x(), change.y()) : null);
    }

    private long progress(@Nullable Long typeId) {
        return scripts.run(new GeoScripts.Progress(key(typeId), LIFE));
    }

    private String key(@Nullable Long typeId) {
        return generation.key(name(typeId));
    }

    private static String name(@Nullable Long typeId) {
        return "shops-of-type:{" + (typeId == null ? "all" : typeId) + "}";
    }
}
