package io.tandian.social.notice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tandian.common.blog.CommentChanged;
import io.tandian.common.blog.LikesChanged;
import io.tandian.common.blog.PostTitle;
import io.tandian.social.SocialFixture;
import io.tandian.social.noticelist.NoticeWebhook;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The webhook, and the end of a notice's life. */
class NoticeUpkeepIT extends SocialFixture {

    @Autowired
    private Notices notices;

    @Autowired
    private Acts acts;

    @Autowired
    private NoticeWebhook webhook;

    @Autowired
    private JdbcClient jdbc;

    @Autowired
    private JsonMapper json;

    @Test
    void theWebhookGetsANewNoticeOnceAndAFailureAsksForARetry() {
        CommentChanged comment = new CommentChanged(1, 7_002, 1, 7_001, null, 1, System.currentTimeMillis(), "Hello");
        notices.commentChanged(comment);
        notices.commentChanged(comment);
        NoticeAdded event = json.readValue(
                jdbc.sql("SELECT body FROM outbox WHERE tag = 'NoticeAdded' AND body LIKE '%:7001,%'")
                        .query(String.class)
                        .single(),
                NoticeAdded.class);

        PUSH.answerWith(call -> {
            throw new IllegalStateException("The provider is down");
        });
        assertThatThrownBy(() -> webhook.deliver(event)).hasMessageContaining("webhook");
        PUSH.answerWith(call -> "{}");
        webhook.deliver(event);

        JsonNode call = PUSH.questions().get(PUSH.questions().size() - 1);
        assertThat(List.of("/userId", "/unread", "/notice/kind", "/notice/text"))
                .map(field -> call.at(field).asString())
                .containsExactly("7001", "1", "comment", "Hello");
    }

    @Test
    void anActGoesAfterNinetyDaysAndItsEventCannotBringItBack() {
        PostTitle post = new PostTitle(2, 7_003, 1, "A title");
        long now = System.currentTimeMillis();
        notices.likesChanged(
                new LikesChanged(post, 1, now - Duration.ofDays(89).toMillis(), List.of(7_004L, 7_005L), List.of()));
        jdbc.sql("UPDATE notice_act SET created_at = created_at - ? WHERE actor_id = 7004")
                .param(Duration.ofDays(2).toMillis())
                .update();

        acts.forgetOld();
        notices.likesChanged(
                new LikesChanged(post, 1, now - Duration.ofDays(91).toMillis(), List.of(7_004L), List.of()));

        assertThat(jdbc.sql(
                                "SELECT CONCAT(actor_id, ' ', standing) FROM notice_act JOIN notice_group USING (user_id) WHERE user_id = 7003")
                        .query(String.class)
                        .list())
                .containsExactly("7005 1");
    }
}
