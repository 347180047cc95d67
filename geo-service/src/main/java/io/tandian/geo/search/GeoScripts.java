package io.tandian.geo.search;

import io.tandian.geo.place.Box;
import io.tandian.geo.place.Point;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The scripts of {@link GeoIndex}. {@code life} is how long the key outlives its use. */
final class GeoScripts {

    private GeoScripts() {}

    /**
     * The result of a search.
     *
     * @param revision the revision as of which the index is exact, or -1
     * @param ids empty if the index cannot tell
     */
    record Candidates(long revision, Optional<List<Long>> ids) {}

    /** Where a shop now is, or null if it does not belong in this index. */
    record Placement(long shopId, @Nullable Point position) {}

    /** Gives the revision up to which changes have been applied. */
    record Progress(String key, Duration life) implements Script<Long> {

        private static final LuaScript LUA = LuaScript.load("geo", "geo-progress");

        @Override
        public ScriptCall call() {
            return LUA.on(key).with(life);
        }

        @Override
        public Long decode(ScriptReply reply) {
            return reply.number(0);
        }
    }

    record Apply(String key, Duration life, long fromRevision, long toRevision, boolean isLast, List<Placement> shops)
            implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("geo", "geo-apply");

        @Override
        public ScriptCall call() {
            return LUA.on(key)
                    .with(
                            life,
                            fromRevision,
                            toRevision,
                            isLast,
                            shops.stream().map(Apply::argumentsOf).toList());
        }

        private static List<?> argumentsOf(Placement shop) {
            Point position = shop.position();
            return position == null
                    ? List.of(shop.shopId(), "", "")
                    : List.of(shop.shopId(), position.x(), position.y());
        }
    }

    record Nearest(String key, Duration life, Area area, int count) implements Script<Candidates> {

        private static final LuaScript LUA = LuaScript.load("geo", "geo-nearest");

        @Override
        public ScriptCall call() {
            ScriptCall circle = LUA.on(key)
                    .with(life, count, area.centre().x(), area.centre().y(), area.metres());
            Box box = area.box();
            return area.isCircle()
                    ? circle
                    : circle.with(box.width() / 2, box.west() + box.width() / 2, box.south(), box.north());
        }

        @Override
        public Candidates decode(ScriptReply reply) {
            return new Candidates(
                    reply.number(0),
                    reply.text(1).equals("found") ? Optional.of(reply.numbersFrom(2)) : Optional.empty());
        }
    }
}
