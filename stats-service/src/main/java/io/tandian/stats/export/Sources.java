package io.tandian.stats.export;

import feign.Response;
import io.tandian.common.api.CursorPage;
import io.tandian.platform.peer.PeerRefusedException;
import io.tandian.platform.userdata.ExportQueries;
import io.tandian.stats.client.BlogClient;
import io.tandian.stats.client.SocialClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Fetches the parts of an export. Each call is tried a few times, so that one busy moment does not cost the whole. */
@Component
class Sources {

    private static final RetryTemplate RETRIES = new RetryTemplate(
            RetryPolicy.builder().maxRetries(3).delay(Duration.ofMillis(500)).build());

    private static final Map<String, String> OWN_QUERIES = Map.of(
            "sign-ins", """
            WITH RECURSIVE bit (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM bit WHERE n < 30)
            SELECT TO_DAYS(month) + n, CAST(month + INTERVAL n DAY AS CHAR) AS date FROM sign_month JOIN bit ON days >> n & 1
            WHERE user_id = :user AND TO_DAYS(month) + n > :after ORDER BY 1 LIMIT :limit
            """,
            "active-days", """
            SELECT TO_DAYS(day), CAST(day AS CHAR) AS date FROM active_user
            WHERE user_id = :user AND TO_DAYS(day) > :after ORDER BY 1 LIMIT :limit
            """);

    private final SocialClient social;
    private final BlogClient blog;
    private final ExportQueries own;

    Sources(SocialClient social, BlogClient blog, JdbcClient jdbc, Clock clock) {
        this.social = social;
        this.blog = blog;
        this.own = new ExportQueries(jdbc, clock, OWN_QUERIES);
    }

    /** Fails while an error can still be told in the envelope, if any owner is down. */
    void requireOwners(long userId) {
        List.of(Section.PROFILE, Section.LIKES, Section.SIGN_INS).forEach(section -> page(section, userId, 0));
    }

    /** The first page follows the cursor 0. */
    CursorPage<Map<String, Object>> page(Section section, long userId, long cursor) {
        return RETRIES.invoke(() -> switch (section.owner) {
            case SOCIAL -> social.export(userId, section.label(), cursor);
            case BLOG -> blog.export(userId, section.label(), cursor);
            case STATS -> own.page(section.label(), userId, cursor);
        });
    }

    /** Nothing if the photo has been deleted. */
    Optional<byte[]> photo(long userId, String name) {
        return RETRIES.invoke(() -> {
            try (Response answer = blog.photo(userId, name)) {
                if (answer.status() == HttpStatus.OK.value()) {
                    return Optional.of(answer.body().asInputStream().readAllBytes());
                }
                if (answer.status() != HttpStatus.NOT_FOUND.value()) {
                    throw new PeerRefusedException("photo", answer.status(), null);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            // A user who has been suspended meanwhile gets a 404 for every photo, and then this call fails.
            social.requireVisible(userId);
            return Optional.empty();
        });
    }
}
