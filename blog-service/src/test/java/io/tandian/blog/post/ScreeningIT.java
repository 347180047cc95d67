package io.tandian.blog.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.tandian.blog.BlogFixture;
import io.tandian.blog.review.Review;
import io.tandian.blog.review.Reviews;
import io.tandian.blog.review.Versions;
import io.tandian.common.blog.Post;
import io.tandian.common.identity.Caller;
import io.tandian.common.moderation.Target;
import io.tandian.common.visibility.State;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;

/** The operator's checker, at publication and afterwards. */
class ScreeningIT extends BlogFixture {

    private static final Caller AUTHOR = new Caller(9_000, false);

    @Autowired
    private Publishing publishing;

    @Autowired
    private Posts posts;

    @Autowired
    private Reviews reviews;

    @Autowired
    private Versions versions;

    @Test
    void aRefusalStoresNothingAndAHoldWaitsForAModerator() {
        answer("refuse");
        assertThatThrownBy(() -> publish("refused")).hasMessageContaining("Because");
        assertThat(jdbc.sql("SELECT id FROM post WHERE title = 'refused'")
                        .query()
                        .listOfRows())
                .isEmpty();

        answer("hold");
        long id = publish("doubtful");

        assertThat(stateOf(id)).isEqualTo(State.HELD);
        assertThat(reviews.find(Target.blog(id)))
                .get()
                .returns("Because", Review::heldCause)
                .returns(null, Review::askAfter);
    }

    @ParameterizedTest
    @ValueSource(strings = {"not JSON", "{}", "{\"verdict\":\"maybe\"}"})
    void withoutAClearAnswerAPostIsHeldAndAskedAboutAgain(String body) {
        CHECKER.answerWith(question -> body);
        long id = publish("unclear");
        assertThat(stateOf(id)).isEqualTo(State.HELD);

        answer("pass");

        awaitState(id, State.LIVE);
        assertThat(reviews.find(Target.blog(id))).isEmpty();
    }

    @Test
    void aLateRefusalHidesAndNoEditUndoesThat() {
        CHECKER.answerWith(question -> "{}");
        long id = publish("late");
        answer("refuse");
        awaitState(id, State.HIDDEN);

        answer("pass");
        edit(id, "harmless");

        assertThat(posts.find(id)).get().returns(State.HIDDEN, Post::state).returns("Because", Post::reason);
    }

    @Test
    void aSlowVerdictAppliesOnlyToTheVersionThatItJudged() {
        CompletableFuture<String> slow = new CompletableFuture<>();
        CHECKER.answerWith(question ->
                question.at("/fields/title").asString().equals("slow") ? slow.join() : "{\"verdict\":\"hold\"}");
        long id = publish("slow");
        assertThat(stateOf(id)).isEqualTo(State.HELD);
        await().until(() -> CHECKER.questions().stream()
                        .filter(question ->
                                question.at("/fields/title").asString().equals("slow"))
                        .count()
                == 2);
        edit(id, "an advert");

        slow.complete("{\"verdict\":\"pass\"}");

        // Items are screened in turn, so the slow verdict has been dealt with once a later one has.
        CHECKER.answerWith(question -> "{}");
        long later = publish("later");
        answer("pass");
        awaitState(later, State.LIVE);
        assertThat(stateOf(id)).isEqualTo(State.HELD);
    }

    @Test
    void anEditKeepsTheEarlierVersionUntilItsRetentionEndsOrThePostIsDeleted() {
        long aged = publish("first");
        edit(aged, "second");
        pass(Duration.ofDays(179));
        long deleted = publish("first");
        edit(deleted, "second");
        versions.deleteExpired(1_000);
        assertThat(List.of(aged, deleted))
                .allSatisfy(id -> assertThat(versions.after(Target.blog(id), 0, 9))
                        .extracting(version -> version.content().title())
                        .containsExactly("first"));

        publishing.delete(AUTHOR, deleted);
        pass(Duration.ofDays(2));
        versions.deleteExpired(1_000);

        assertThat(List.of(aged, deleted))
                .allSatisfy(
                        id -> assertThat(versions.after(Target.blog(id), 0, 9)).isEmpty());
    }

    private static void answer(String verdict) {
        CHECKER.answerWith(question -> "{\"verdict\":\"" + verdict + "\",\"reason\":\"Because\"}");
    }

    private long publish(String title) {
        return publishing.publish(AUTHOR.id(), new NewPost(title, "Text", null, null, null), null);
    }

    private void edit(long id, String title) {
        publishing.edit(AUTHOR, id, new PostChange(title, null, null, null, null, null));
    }

    private State stateOf(long id) {
        return posts.find(id).orElseThrow().state();
    }

    private void awaitState(long id, State state) {
        await().atMost(Duration.ofMinutes(1)).until(() -> {
            pass(Duration.ofMinutes(1));
            return stateOf(id) == state;
        });
    }
}
