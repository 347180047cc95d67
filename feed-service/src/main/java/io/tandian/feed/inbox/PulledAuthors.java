package io.tandian.feed.inbox;

import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.RedisFull;
import io.tandian.platform.redis.ScriptRunner;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/**
 * The authors who have a post that was not pushed. They join and never leave.
 *
 * <p>The set needs no truth behind it. A newly built inbox holds every author's posts, pulled or not, so the set must
 * only cover what was pulled since. If Redis loses it, it starts again under a new epoch, and inboxes of the old epoch
 * are rebuilt.
 *
 * <p>Every page asks for the set's state. So that no one shard of a cluster answers them all, a cluster holds several
 * copies, each with an epoch of its own, and a reader always uses the same one.
 */
@Component
class PulledAuthors {

    private static final String NAME = "pulled-authors";

    private static final int COPIES_IN_A_CLUSTER = 32;

    /** Within an epoch the set only grows, so its size tells whether it has changed. */
    record State(String epoch, long size) {}

    private final ScriptRunner scripts;
    private final StringRedisTemplate redis;
    private final Generation generation;
    private final InboxSettings settings;

    PulledAuthors(ScriptRunner scripts, StringRedisTemplate redis, Generation generation, InboxSettings settings) {
        this.scripts = scripts;
        this.redis = redis;
        this.generation = generation;
        this.settings = settings;
    }

    /**
     * Nothing while another process may still add authors to the set under an earlier generation's name, or if Redis lacks
     * the set and is too full to begin it.
     */
    Optional<State> state(long readerId) {
        String name = nameOf(copyFor(readerId));
        return generation.isSettled(name)
                ? RedisFull.orElse(() -> Optional.of(scripts.run(touch(name, null))), Optional::empty)
                : Optional.empty();
    }

    void join(long authorId) {
        scripts.runAll(IntStream.range(0, copies())
                .mapToObj(copy -> touch(nameOf(copy), authorId))
                .toList());
    }

    /** Those of the authors who are pulled, or nothing if the set was lost since it was in the given state. */
    Optional<PulledFollowees> among(long readerId, List<Long> authorIds, State state) {
        List<Long> asked = state.size() == 0 ? List.of() : authorIds;
        List<String> fields = Stream.concat(asked.stream().map(Object::toString), Stream.of("epoch"))
                .toList();
        List<String> found =
                redis.<String, String>opsForHash().multiGet(generation.key(nameOf(copyFor(readerId))), fields);
        if (!state.epoch().equals(found.get(asked.size()))) {
            return Optional.empty();
        }
        List<Long> pulled = IntStream.range(0, asked.size())
                .filter(i -> found.get(i) != null)
                .mapToObj(asked::get)
                .toList();
        return Optional.of(new PulledFollowees(state, pulled));
    }

    private PulledAuthorsScript touch(String name, @Nullable Long newAuthorId) {
        String epoch = Long.toHexString(ThreadLocalRandom.current().nextLong());
        return new PulledAuthorsScript(generation.key(name), epoch, settings.activeFor(), newAuthorId);
    }

    private int copies() {
        return scripts.isCluster() ? COPIES_IN_A_CLUSTER : 1;
    }

    private int copyFor(long readerId) {
        return (int) (readerId % copies());
    }

    private String nameOf(int copy) {
        return scripts.isCluster() ? NAME + ":{" + copy + "}" : NAME;
    }
}
