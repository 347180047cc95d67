package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A change does what its sender meant, however often and however late it arrives. */
class SafeEditsIT {

    private final User author = User.create();
    private final User reader = User.create();

    @Test
    void ofEditsThatAreBasedOnOneVersionOnlyOneWins() {
        long post = author.publish();
        long version = author.read(post).required("version").asLong();
        reader.like(post, true);
        reader.comment(post);

        List<Reply> replies = Race.of(
                4,
                i -> author.call("PUT /blog/" + post)
                        .json(Map.of("title", "Edit " + i, "ifVersion", version))
                        .send());

        List<Integer> statuses = replies.stream().map(Reply::status).toList();
        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409, 409);
        JsonNode edited = author.read(post);
        assertThat(edited.path("title").asString()).isEqualTo("Edit " + statuses.indexOf(200));
        assertThat(edited.path("version").asLong()).isEqualTo(version + 1);
    }

    @Test
    void aCommentWithAKeyIsPostedOnceEvenAfterItIsDeleted() {
        long post = author.publish();

        List<Long> ids = Race.of(6, i -> comment(reader, post, "Hello").data().asLong());

        assertThat(ids).containsOnly(ids.get(0));
        assertThat(author.read(post).path("comments").asInt()).isOne();

        reader.call("DELETE /blog/comments/" + ids.get(0)).data();
        assertThat(comment(reader, post, "Hello").data().asLong()).isEqualTo(ids.get(0));
        assertThat(author.read(post).path("comments").asInt()).isZero();
    }

    @Test
    void aCommentsKeyBelongsToOneUserAndOneRequest() {
        long post = author.publish();
        long first = comment(reader, post, "Hello").data().asLong();

        comment(reader, post, "Other words").send().assertRefused(409, "IDEMPOTENCY_CONFLICT");
        comment(reader, author.publish(), "Hello").send().assertRefused(409, "IDEMPOTENCY_CONFLICT");
        assertThat(comment(author, post, "Hello").data().asLong()).isNotEqualTo(first);
    }

    @Test
    void clearEmptiesExactlyTheFieldsThatItNames() {
        change(Map.of(
                "icon",
                author.upload(true),
                "city",
                "杭州",
                "introduce",
                "Hello",
                "gender",
                true,
                "birthday",
                "1990-05-06"));

        change(Map.of("clear", List.of("birthday", "gender"), "city", "大理"));
        assertThat(infoSeenBy(author).propertyNames()).contains("introduce").doesNotContain("birthday", "gender");
        assertThat(infoSeenBy(author).path("city").asString()).isEqualTo("大理");
        assertThat(author.call("GET /user/me").data().path("icon").asString()).isNotEmpty();

        change(Map.of("clear", List.of("icon", "city", "introduce")));
        assertThat(infoSeenBy(author).propertyNames()).doesNotContain("city", "introduce");
        assertThat(author.call("GET /user/me").data().required("icon").asString())
                .isEmpty();
    }

    @Test
    void aHiddenBirthdayGoesToItsOwnerAloneUntilTheyShowItAgain() {
        change(Map.of("birthday", "1990-05-06", "hideBirthday", true));
        change(Map.of("city", "杭州"));

        assertThat(infoSeenBy(author).path("birthday").asString()).isEqualTo("1990-05-06");
        assertThat(infoSeenBy(author).path("hideBirthday").asBoolean()).isTrue();
        for (User other : List.of(reader, User.admin())) {
            assertThat(infoSeenBy(other).propertyNames()).doesNotContain("birthday", "hideBirthday");
        }

        change(Map.of("hideBirthday", false));
        assertThat(infoSeenBy(reader).path("birthday").asString()).isEqualTo("1990-05-06");
    }

    private static Request comment(User user, long post, String content) {
        return user.call("POST /blog/" + post + "/comments")
                .header("Idempotency-Key", "the key")
                .json(Map.of("content", content));
    }

    private void change(Map<String, ?> fields) {
        author.call("PUT /user/me").json(fields).data();
    }

    private JsonNode infoSeenBy(User user) {
        return user.call("GET /user/info/" + author.id()).data();
    }
}
