package io.tandian.platform.userdata;

import io.tandian.platform.failure.FailureLog;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;

/** Erases users in small steps on one thread, so that requests keep their pace. What is left to do is in MySQL. */
public class Eraser {

    private static final FailureLog failures = FailureLog.forRetries(Eraser.class);
    private static final int USERS_AT_ONCE = 10;
    private static final Duration CLAIM = Duration.ofSeconds(15);

    /** Longer than a user's request can take. The second pass finds what one of those wrote behind the first. */
    private static final Duration UNTIL_SECOND_PASS = Duration.ofMinutes(15);

    private final ErasedUsers users;
    private final List<Erasable> parts;

    Eraser(ErasedUsers users, List<Erasable> parts) {
        this.users = users;
        this.parts = parts;
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void work() {
        try {
            users.due(USERS_AT_ONCE).stream()
                    .filter(step -> users.claim(step, CLAIM))
                    .forEach(this::take);
        } catch (RuntimeException e) {
            failures.warn(e, "Erasing goes on later");
        }
    }

    /** A part is reached only when those before it have nothing left. */
    private void take(ErasedUsers.Due step) {
        long userId = step.userId();
        if (parts.stream().anyMatch(part -> part.eraseSome(userId))) {
            users.schedule(userId, step.passesDone(), Duration.ZERO);
        } else if (step.passesDone() == 0) {
            users.schedule(userId, 1, UNTIL_SECOND_PASS);
        } else {
            users.finish(userId);
        }
    }
}
