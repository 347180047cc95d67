package io.tandian.social.noticelist;

import io.tandian.platform.webhook.Webhook;
import io.tandian.social.notice.NoticeAdded;
import io.tandian.social.notice.NoticeSettings;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Posts each new notice to the operator, who may send a push. It runs in a consumer, so the broker retries it. */
@Component
public class NoticeWebhook {

    private static final Duration TIMEOUT = Duration.ofSeconds(5);

    private record Delivery(long userId, int unread, Notice notice) {}

    private final NoticeLists lists;
    private final Webhook webhook;

    NoticeWebhook(NoticeLists lists, NoticeSettings settings) {
        this.lists = lists;
        this.webhook = new Webhook(settings.webhookUrl(), settings.webhookToken(), TIMEOUT);
    }

    public void deliver(NoticeAdded event) {
        long userId = event.key().userId();
        Optional<Notice> notice = webhook.isSet() ? lists.find(event) : Optional.empty();
        try {
            if (notice.isPresent()) {
                webhook.post(new Delivery(userId, lists.unread(userId), notice.get()));
            }
        } catch (Webhook.Failure e) {
            throw new IllegalStateException("The webhook for notices failed", e);
        }
    }
}
