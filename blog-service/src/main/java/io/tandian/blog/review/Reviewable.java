package io.tandian.blog.review;

import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A post or a comment as moderation works on it, while its post is locked. */
public interface Reviewable {

    /** Posts, or comments. */
    interface Source {

        /** The item as it is now, with no lock. Nothing if it is deleted. */
        Optional<Version> find(long id);

        /** Runs the work in a transaction that holds the lock. It refuses an item that is deleted, or out of the reader's sight. */
        <T> T withLock(Reader reader, long id, Function<Reviewable, T> work);
    }

    /** The post that it is, or is on. */
    long postId();

    Version version();

    State state();

    void setState(State state, @Nullable String reason);
}
