package io.tandian.feed.inbox;

import cn.hutool.core.collection.ListUtil;
import io.micrometer.core.instrument.MeterRegistry;
import io.tandian.common.blog.Position;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.RedisFull;
import io.tandian.platform.redis.ScriptRunner;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.IntFunction;
import org.springframework.stereotype.Component;

/**
 * Stores inboxes and sent boxes, each as a window: the newest posts of a timeline, with no gap among them. A window is
 * one sorted set, which also holds its version, its metadata and whether older posts exist. So Redis cannot lose the
 * entries without the facts about them, or the other way round.
 */
@Component
class Windows {

    /** A build that has not finished after this time is presumed dead, and another may start. */
    private static final Duration BUILD_TIMEOUT = Duration.ofSeconds(5);

    /** Reads share the connection and queue behind a pipeline, so a pipeline is kept short. */
    private static final int WINDOWS_PER_PIPELINE = 1_000;

    /** Names a window and the version of its sources. A window that was built from another version counts as absent. */
    record Ref(String name, long version) {

        String kind() {
            return name.substring(0, name.indexOf(':'));
        }
    }

    /**
     * The entries that a read found, and the text that the window's owner stored with them.
     *
     * @param tooShallow whether the read ran past the end of a window that a full build would make deeper
     */
    record Contents(Slice slice, String metadata, boolean tooShallow) {}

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
     * Builds the window from scratch, unless another request is doing so. The window starts to accept additions before
     * its posts are loaded, so a post that commits meanwhile is loaded, or added, or both.
     *
     * @param loadNewest loads the given number of the timeline's newest posts
     */
    void build(Ref window, String metadata, IntFunction<List<Position>> loadNewest) {
        build(window, metadata, settings.inboxCap(), loadNewest);
    }

    /** The same with at most {@code depth} posts. New posts then make the window grow. */
    void build(Ref window, String metadata, int depth, IntFunction<List<Position>> loadNewest) {
        int size = Math.min(depth, settings.inboxCap());
        String token = UUID.randomUUID().toString();
        if (generation.isSettled(window.name())
                && RedisFull.orElse(
                        () -> scripts.run(new WindowScripts.BeginBuild(target(window), token, metadata, BUILD_TIMEOUT)),
                        () -> false)) {
            // One more than fits, so that trimming it away records that older posts exist.
            List<Position> posts = loadNewest.apply(size + 1);
            scripts.run(new WindowScripts.FinishBuild(target(window), token, size, settings.activeFor(), posts));
            meters.counter("tandian.feed.rebuilds", "kind", window.kind()).increment();
        }
    }

    /** Adds the post to those of the windows that exist. Returns how many did. */
    long add(List<Ref> windows, Position post) {
        long found = 0;
        for (List<Ref> pipeline : ListUtil.partition(windows, WINDOWS_PER_PIPELINE)) {
            List<WindowScripts.Add> additions = ListUtil.partition(pipeline, scripts.keysPerCall()).stream()
                    .map(group -> new WindowScripts.Add(
                            group.stream().map(this::target).toList(), post, settings.inboxCap()))
                    .toList();
            found += scripts.runAll(additions).stream()
                    .mapToLong(Long::longValue)
                    .sum();
        }
        return found;
    }

    void remove(String name, Collection<Position> posts) {
        scripts.run(new WindowScripts.Remove(generation.key(name), posts));
    }

    /** Up to {@code limit} entries after the position from each window, or nothing from one that is not ready. */
    List<Optional<Contents>> read(List<Ref> windows, Position after, int limit) {
        return scripts.runAll(windows.stream()
                .map(window ->
                        new WindowScripts.Read(target(window), after, limit, settings.activeFor(), settings.inboxCap()))
                .toList());
    }

    /** Does nothing unless the window still has the expected metadata. */
    void replaceMetadata(Ref window, String expected, String metadata) {
        scripts.run(new WindowScripts.ReplaceMetadata(target(window), expected, metadata, settings.activeFor()));
    }

    private WindowScripts.Target target(Ref window) {
        return new WindowScripts.Target(generation.key(window.name()), window.version());
    }
}
