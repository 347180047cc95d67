package io.tandian.feed.inbox;

import cn.hutool.core.collection.ListUtil;
import cn.hutool.core.util.StrUtil;
import io.micrometer.core.instrument.MeterRegistry;
import io.tandian.common.blog.Position;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptRunner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.IntFunction;
import org.springframework.stereotype.Component;

/**
 * The Redis structure behind an inbox and a sent box: the newest posts of some timeline, with none missing among them.
 * One sorted set holds the entries and all that is known about them, so that Redis cannot lose one without the other.
 * {@code lua/window.lua} gives the layout.
 */
@Component
class Windows {

    private static final LuaScript OPEN = LuaScript.load("window", "window-open");
    private static final LuaScript FILL = LuaScript.load("window", "window-fill");
    private static final LuaScript ADD = LuaScript.load("window", "window-add");
    private static final LuaScript REMOVE = LuaScript.load("window", "window-remove");
    private static final LuaScript READ = LuaScript.load("window", "window-read");
    private static final LuaScript NOTE = LuaScript.load("window", "window-note");

    /** After this time a build is taken for dead, and another may start. */
    private static final Duration BUILD_LIFE = Duration.ofSeconds(5);

    /** Ids are padded, because Redis orders members of equal score as text. */
    private static final int ID_DIGITS = 16;

    /** Reads share the connection, and wait behind a pipeline. */
    private static final int WINDOWS_PER_PIPELINE = 1_000;

    /** A window, if it was built from this version of its sources. */
    record Ref(String name, long version) {

        String kind() {
            return name.substring(0, name.indexOf(':'));
        }
    }

    /** What a read found, and the owner's note on the window. */
    record Reading(Slice slice, String note) {}

    private final ScriptRunner scripts;
    private final Generation generation;
    private final InboxSettings settings;
    private final MeterRegistry meters;

    Windows(ScriptRunner scripts, Generation generation, InboxSettings settings, MeterRegistry meters) {
        this.scripts = scripts;
        this.generation = generation;
        this.settings = settings;
        this.meters = meters;
    }

    /**
     * Builds the window anew, unless someone else is doing so. It accepts additions from before {@code newest} is asked
     * for its first so many posts, so a post that commits meanwhile is in that answer, or is added, or both.
     */
    void build(Ref window, String note, IntFunction<List<Position>> newest) {
        String token = UUID.randomUUID().toString();
        if (generation.isSettled() && isTrue(scripts.run(OPEN, call(window, token, note, BUILD_LIFE.toMillis())))) {
            List<Object> arguments = new ArrayList<>(
                    List.of(token, settings.inboxCap(), settings.activeFor().toMillis()));
            // One more than fits, so that trimming it away records that older posts exist.
            for (Position post : newest.apply(settings.inboxCap() + 1)) {
                arguments.add(post.time());
                arguments.add(member(post));
            }
            scripts.run(FILL, call(window, arguments.toArray()));
            meters.counter("tandian.feed.rebuilds", "kind", window.kind()).increment();
        }
    }

    /** Adds the post to those of the windows that exist. Returns how many did. */
    long add(List<Ref> windows, Position post) {
        long found = 0;
        for (List<Ref> pipeline : ListUtil.partition(windows, WINDOWS_PER_PIPELINE)) {
            List<ScriptCall> calls = ListUtil.partition(pipeline, scripts.keysPerCall()).stream()
                    .map(group -> addition(group, post))
                    .toList();
            for (List<String> reply : scripts.runAll(ADD, calls)) {
                found += Long.parseLong(reply.get(0));
            }
        }
        return found;
    }

    void remove(String name, Collection<Position> posts) {
        scripts.run(
                REMOVE,
                call(new Ref(name, 0), posts.stream().map(Windows::member).toArray()));
    }

    /** Up to {@code limit} entries after the position from each window, or nothing from one that is not ready. */
    List<Optional<Reading>> read(List<Ref> windows, Position after, int limit) {
        long life = settings.activeFor().toMillis();
        List<ScriptCall> calls = windows.stream()
                .map(window -> call(window, after.time(), member(after), limit, life))
                .toList();
        return scripts.runAll(READ, calls).stream().map(Windows::reading).toList();
    }

    /** Replaces the note, if it is still the one that was read. */
    void replaceNote(Ref window, String read, String note) {
        scripts.run(NOTE, call(window, read, note));
    }

    private ScriptCall addition(List<Ref> windows, Position post) {
        List<Object> arguments = new ArrayList<>(List.of(post.time(), member(post), settings.inboxCap()));
        windows.forEach(window -> arguments.add(window.version()));
        return new ScriptCall(
                windows.stream().map(window -> generation.key(window.name())).toList(), arguments);
    }

    private ScriptCall call(Ref window, Object... arguments) {
        List<Object> all = new ArrayList<>(arguments.length + 1);
        all.add(window.version());
        Collections.addAll(all, arguments);
        return new ScriptCall(List.of(generation.key(window.name())), all);
    }

    private static Optional<Reading> reading(List<String> reply) {
        if (reply.isEmpty()) {
            return Optional.empty();
        }
        List<Position> entries = new ArrayList<>();
        for (int i = 2; i < reply.size(); i += 2) {
            entries.add(new Position((long) Double.parseDouble(reply.get(i + 1)), Long.parseLong(reply.get(i))));
        }
        return Optional.of(new Reading(new Slice(entries, isTrue(reply)), reply.get(1)));
    }

    private static boolean isTrue(List<String> reply) {
        return reply.get(0).equals("1");
    }

    private static String member(Position post) {
        return StrUtil.padPre(Long.toString(post.id()), ID_DIGITS, '0');
    }
}
