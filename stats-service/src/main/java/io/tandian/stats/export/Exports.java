package io.tandian.stats.export;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import feign.FeignException;
import io.tandian.platform.load.Share;
import io.tandian.platform.redis.RateLimit;
import io.tandian.platform.redis.RateLimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Admits exports: a few a day for each user, and a few at a time in each process. */
@Service
class Exports {

    private static final RateLimit PER_USER = new RateLimit("exports", 3, Duration.ofDays(1));

    /** An export lasts for minutes, so nobody waits for a place. */
    private final Share running = new Share("exports", 4, 0);

    /** A user runs one at a time, so that nobody can take all the places. */
    private final LoadingCache<Long, Share> byUser =
            Caffeine.newBuilder().weakValues().build(id -> Share.ofOneRow("one user's exports"));

    private final Sources sources;
    private final RateLimiter limiter;
    private final JsonMapper json;
    private final boolean limited;

    Exports(
            Sources sources,
            RateLimiter limiter,
            JsonMapper json,
            @Value("${tandian.export.limits-enabled}") boolean limited) {
        this.sources = sources;
        this.limiter = limiter;
        this.json = json;
        this.limited = limited;
    }

    void write(long userId, OutputStream out) throws IOException {
        Share own = byUser.get(userId);
        own.enter();
        try {
            running.enter();
            try {
                countAndWrite(userId, out);
            } finally {
                running.leave();
            }
        } finally {
            own.leave();
        }
    }

    /** One that fails because a service is down does not count against the user. One that they break off does. */
    private void countAndWrite(long userId, OutputStream out) throws IOException {
        String subject = Long.toString(userId);
        if (limited) {
            limiter.take(PER_USER, subject);
        }
        try {
            sources.requireOwners(userId);
            new Archive(sources, json, userId, out).write();
        } catch (FeignException | UncheckedIOException | DataAccessException e) {
            limiter.refund(PER_USER, subject);
            throw e;
        }
    }
}
