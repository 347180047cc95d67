package io.tandian.geo.search;

import io.tandian.geo.place.Box;
import io.tandian.geo.search.SearchMapper.Change;
import io.tandian.geo.shop.Shop;
import io.tandian.geo.shop.Shops;
import io.tandian.platform.redis.BackgroundBuilds;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptRunner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * A Redis GEO set for each type of shop, and one for all. No writer touches them. Each records the revision of MySQL
 * that it reflects, and a search that finds it behind applies the changes since. Building one is the same from zero.
 */
@Component
class GeoIndex implements AutoCloseable {

    private static final LuaScript PROGRESS = LuaScript.load("geo", "geo-progress");
    private static final LuaScript APPLY = LuaScript.load("geo", "geo-apply");
    private static final LuaScript NEAREST = LuaScript.load("geo", "geo-nearest");

    private static final Duration LIFE = Duration.ofDays(7);
    private static final int BATCH = 1_000;

    /** Past this many shops, MySQL finds a page for less than it costs to load them all. */
    private static final int MAX_CANDIDATES = 500;

    /** Nearer the poles than this, Redis's cells can be too narrow to cover the circle that is asked for. */
    private static final double MAX_LATITUDE = 80;

    /** The reply of {@code geo-nearest.lua}. */
    private record Answer(List<String> reply) {

        long revision() {
            return Long.parseLong(reply.get(0));
        }

        Optional<List<Long>> ids() {
            return reply.get(1).equals("found")
                    ? Optional.of(reply.stream().skip(2).map(Long::valueOf).toList())
                    : Optional.empty();
        }
    }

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
        Supplier<List<String>> pending = scripts.start(NEAREST, searchOf(typeId, area, count));
        long revision = shops.revision();
        Answer answer = new Answer(pending.get());
        if (answer.revision() < revision && catchUp(typeId)) {
            answer = new Answer(scripts.run(NEAREST, searchOf(typeId, area, count)));
        }
        return answer.revision() < revision ? Optional.empty() : answer.ids().map(ids -> shops.getAll(ids, revision));
    }

    @Override
    public void close() {
        builds.close();
    }

    private ScriptCall searchOf(@Nullable Long typeId, Area area, int count) {
        List<Object> arguments =
                new ArrayList<>(List.of(count, area.centre().x(), area.centre().y(), area.metres()));
        if (!area.isCircle()) {
            Box box = area.box();
            Collections.addAll(arguments, box.width() / 2, box.west() + box.width() / 2, box.south(), box.north());
        }
        return call(typeId, arguments);
    }

    /** A few changes are applied at once. More are left to the background, and MySQL answers meanwhile. */
    private boolean catchUp(@Nullable Long typeId) {
        if (shops.revision() - progress(typeId) < BATCH) {
            return !applyNextBatch(typeId);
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
        List<Object> arguments = new ArrayList<>(List.of(from, to, more ? "more" : "last"));
        for (Change change : changes) {
            boolean belongs = !change.deleted() && (typeId == null || typeId == change.typeId());
            Collections.addAll(arguments, change.id(), belongs ? change.x() : "", belongs ? change.y() : "");
        }
        scripts.run(APPLY, call(typeId, arguments));
        return more;
    }

    private long progress(@Nullable Long typeId) {
        return Long.parseLong(scripts.run(PROGRESS, call(typeId, List.of())).get(0));
    }

    private ScriptCall call(@Nullable Long typeId, List<?> arguments) {
        List<?> all =
                Stream.concat(Stream.of(LIFE.toMillis()), arguments.stream()).toList();
        return new ScriptCall(List.of(generation.key(name(typeId))), all);
    }

    private static String name(@Nullable Long typeId) {
        return "shops-of-type:{" + (typeId == null ? "all" : typeId) + "}";
    }
}
