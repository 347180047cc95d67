package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.UnreadStream;
import io.tandian.e2e.support.User;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class NoticeIT {

    private final User author = User.create();
    private final User fan = User.create();
    private final long post = author.publish(Map.of("title", "First title"));

    @Test
    void likesShareARowThatOnlyANewLikerMovesToTheTopAsUnread() {
        List<User> likers = User.create(4);
        for (User liker : likers.subList(0, 3)) {
            liker.like(post, true);
            await().until(() -> author.notices().stream()
                    .anyMatch(row -> row.at("/actors/0/id").asLong() == liker.id()));
        }
        fan.follow(author);
        author.readNotices();
        List<JsonNode> read = author.notices();

        likers.get(0).like(post, false);
        awaitRows("follow 1 read", "like 2 read");
        likers.get(0).like(post, true);
        author.like(post, true);
        await().until(() -> author.notices().equals(read));

        likers.get(3).like(post, true);
        awaitRows("like 4 unread", "follow 1 read");
        assertThat(Reply.ids(author.notices().get(0).path("actors")))
                .containsExactly(
                        likers.get(3).id(), likers.get(2).id(), likers.get(1).id());
        assertThat(author.unread()).isOne();

        author.setMuted(likers.get(3), true);
        assertThat(author.notices()).isEqualTo(read);
        assertThat(author.unread()).isZero();
    }

    @Test
    void anOwnerLearnsOfADecisionButNotOfTheModeratorOrOfAReport() {
        User moderator = User.moderator();
        long comment = author.comment(post);
        fan.report("blog:" + post);
        moderator.setHidden("blog:" + post, false);

        moderator.setHidden("comment:" + comment, true);
        moderator.setHidden("comment:" + comment, true);
        awaitRows("moderation 0 unread");
        moderator.setHidden("user:" + author.id(), true);
        awaitRows("moderation 0 unread", "moderation 0 unread");

        JsonNode notice = author.notices().get(1);
        assertThat(List.of("blogId", "commentId", "action", "text"))
                .map(field -> notice.path(field).asString())
                .containsExactly("" + post, "" + comment, "hide", "A reason");
        assertThat(notice.path("actors")).isEmpty();
        assertThat(author.call("GET /notices?kind=LIKE").allPages()).isEmpty();
    }

    @Test
    void theNumberStopsAtAHundredAndAnIdFromTheFutureMarksNothingLater() {
        IntStream.range(0, 101).forEach(i -> fan.comment(post));
        await().until(() -> author.call("GET /notices?size=50").allPages().size() == 101);
        assertThat(author.unread()).isEqualTo(100);

        author.call("PUT /notices/read/987654321").data();
        fan.follow(author);

        assertThat(author.unread()).isOne();
    }

    @Test
    void aStreamGivesTheNumberAtOnceAndOnEachChangeAndEndsWithItsSession() throws IOException {
        fan.follow(author);
        try (UnreadStream stream = new UnreadStream(author.token())) {
            assertThat(stream.next()).hasValue(1);
            author.readNotices();
            assertThat(stream.next()).hasValue(0);
            fan.comment(post);
            assertThat(stream.next()).hasValue(1);
            User.admin().setBanned(fan, true);
            assertThat(stream.next()).hasValue(0);
            User.admin().setBanned(fan, false);
            assertThat(stream.next()).hasValue(1);
            author.delete(post);
            assertThat(stream.next()).hasValue(0);

            author.call("POST /user/logout").data();
            assertThat(stream.next()).isEmpty();
        }
    }

    @Test
    void aChangeWhoseMessageWasLostStillReachesTheStream() throws IOException {
        fan.follow(author);
        try (UnreadStream stream = new UnreadStream(author.token())) {
            assertThat(stream.next()).hasValue(1);

            Sql.SOCIAL.run(
                    "UPDATE notice_box SET read_through = last_id, revision = revision + 1 WHERE user_id = ?",
                    author.id());

            assertThat(stream.next()).hasValue(0);
        }
    }

    @Test
    void aUsersTwentyFirstStreamIsRefusedUntilOneIsClosed() throws IOException {
        List<UnreadStream> streams = new ArrayList<>();
        while (streams.size() < 20) {
            streams.add(new UnreadStream(author.token()));
        }

        author.call("GET /stream").send().assertRefused(429, "STREAM_LIMIT");

        for (UnreadStream stream : streams) {
            stream.close();
        }
        await().untilAsserted(() -> new UnreadStream(author.token()).close());
    }

    private void awaitRows(String... rows) {
        await().untilAsserted(() -> assertThat(author.notices())
                .map(row -> row.path("kind").asString() + " " + row.path("count")
                        + (row.path("read").asBoolean() ? " read" : " unread"))
                .containsExactly(rows));
    }
}
