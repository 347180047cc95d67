package io.tandian.feed.inbox;

import io.tandian.platform.redis.Generation;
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
 */
@Component
class PulledAuthors {

    private static final String NAME = "pulled-authors";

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

    State state() {
        return touch(null);
    }

    void join(long authorId) {
        touch(authorId);
    }

    /** Those of the authors who are pulled, or nothing if the set was lost since it was in the given state. */
    Optional<PulledFollowees> among(List<Long> authorIds, State state) {
        List<Long> asked = state.size() == 0 ? List.of() : authorIds;
        List<String> fields = Stream.concat(asked.stream().map(Object::toString), Stream.of("epoch"))
                .toList();
        List<String> found = redis.<String, String>opsForHash().multiGet(generation.key(NAME), fields);
        if (!state.epoch().equals(found.get(asked.size()))) {
            return Optional.empty();
        }
        List<Long> pulled = IntStream.range(0, asked.size())
                .filter(i -> found.get(i) != null)
                .mapToObj(asked::get)
                .toList();
        return Optional.of(new PulledFollowees(state, pulled));
    }

    private State touch(@Nullable Long newAuthorId) {
        String epoch = Long.toHexString(ThreadLocalRandom.current().nextLong());
        return scripts.run(new PulledAuthorsScript(generation.key(NAME), epoch, settings.activeFor(), newAuthorId));
    }
}
