package io.tandian.platform.screening;

import static java.util.stream.Collectors.joining;

import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Verdict;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.webhook.Webhook;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The operator's checker, behind a webhook. Whatever it does not clearly answer in time is left unchecked. */
public final class Checker implements AutoCloseable {

    /** For one who is publishing. It leaves time to store the item before the gateway gives up. */
    public static final Duration WHILE_WRITING = Duration.ofMillis(1_500);

    public static final Duration IN_BACKGROUND = Duration.ofSeconds(20);

    private static final FailureLog failures = new FailureLog(Checker.class);
    private static final int AT_ONCE = 12;
    private static final int MAX_CAUSE = 200;

    /** A photo as the checker gets it. Its bytes are sent, because a held photo is not served to strangers. */
    public record Attachment(
            String path,
            @Nullable String contentType,
            @Nullable String base64) {}

    private record Question(
            String kind, long userId, String text, Map<String, String> fields, List<Attachment> photos) {}

    private final ExecutorService threads = new ThreadPoolExecutor(
            0, AT_ONCE, 1, TimeUnit.MINUTES, new SynchronousQueue<>(), new CustomizableThreadFactory("checker-"));
    private final Webhook webhook;

    public Checker(CheckerSettings settings) {
        this.webhook = new Webhook(settings.webhookUrl(), settings.webhookToken(), IN_BACKGROUND);
    }

    public boolean isSet() {
        return webhook.isSet();
    }

    /** Passes everything if there is no checker. Fetching the photos counts towards the timeout. */
    public Verdict ask(
            Target.Kind kind, long userId, Content content, Function<String, Attachment> photos, Duration timeout) {
        if (!isSet()) {
            return Verdict.PASS;
        }
        try {
            Future<Verdict> answer = threads.submit(() -> read(webhook.post(new Question(
                    kind.name().toLowerCase(Locale.ROOT),
                    userId,
                    String.join("\n", content.texts().values()),
                    content.texts(),
                    content.photos().stream().map(photos).toList()))));
            try {
                return answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            } finally {
                answer.cancel(true);
            }
        } catch (ExecutionException | TimeoutException | RejectedExecutionException e) {
            failures.warn(e, "An item is held, because the checker gave no verdict");
            return Verdict.unchecked("checker");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Verdict.unchecked("checker");
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private static Verdict read(byte[] body) throws Webhook.Failure {
        JsonNode answer = JsonMapper.shared().readTree(body);
        String cause = answer.path("reason")
                .asString("")
                .codePoints()
                .limit(MAX_CAUSE)
                .mapToObj(Character::toString)
                .collect(joining());
        return switch (answer.path("verdict").asString("").toLowerCase(Locale.ROOT)) {
            case "pass" -> Verdict.PASS;
            case "hold" -> new Verdict(Verdict.Kind.HOLD, cause);
            case "refuse" -> new Verdict(Verdict.Kind.REFUSE, cause);
            default -> throw new Webhook.Failure("its answer has no verdict of pass, hold or refuse");
        };
    }
}
