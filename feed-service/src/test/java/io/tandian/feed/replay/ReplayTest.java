package io.tandian.feed.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.feed.learning.History;
import io.tandian.feed.learning.Trainer;
import io.tandian.feed.learning.Training;
import io.tandian.feed.ranking.Weights;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {

    private static final History HISTORY = Histories.generate(1, 260);
    private static final long CUT = Replay.cutOf(HISTORY);
    private static final List<Replay.Trial> TRIALS = Replay.run(HISTORY, CUT, progress -> {});

    @ParameterizedTest
    @ValueSource(ints = {0, 17, 50})
    void droppingEveryEventAfterALikeLeavesItsListsUnchanged(int number) {
        Replay.Trial trial = TRIALS.get(number);
        History past = HISTORY.before(trial.like().time());
        List<Like> likes =
                Stream.concat(past.likes().stream(), Stream.of(trial.like())).toList();

        assertThat(Replay.run(new History(past.posts(), likes, past.follows()), CUT, progress -> {}))
                .last()
                .isEqualTo(trial);
    }

    @Test
    void noListHoldsAPostThatIsYetToComeOrAlreadyLiked() {
        assertThat(TRIALS).isNotEmpty().allSatisfy(trial -> {
            History past = HISTORY.before(trial.like().time());
            Set<Long> open =
                    new HashSet<>(past.posts().stream().map(PostSummary::id).toList());
            past.likes().stream()
                    .filter(like -> like.userId() == trial.like().userId())
                    .forEach(like -> open.remove(like.postId()));
            assertThat(List.of(trial.forYou(), trial.trending(), trial.newest(), trial.hot()))
                    .allSatisfy(list -> assertThat(list).hasSize(10).isSubsetOf(open));
        });
    }

    @Test
    void learningFindsWhatThisCommunityCaresAbout() {
        Training training = Trainer.train(HISTORY, Weights.DEFAULT, () -> {}).orElseThrow();
        Map<String, Double> learned = training.weights().byName();

        assertThat(training.isBetter()).isTrue();
        assertThat(learned.get("FOLLOWED_AUTHOR")).as("follows are random here").isCloseTo(0, within(0.5));
        assertThat(learned.get("DISMISSED_AUTHOR"))
                .isEqualTo(Weights.DEFAULT.byName().get("DISMISSED_AUTHOR"));
        assertThat(Report.of(TRIALS).forYou().ndcg10())
                .isGreaterThan(Report.of(TRIALS).newest().ndcg10() + 0.1);
    }

    @Test
    void weightsThatDoNoBetterAreNotAdopted() {
        Weights learned =
                Trainer.train(HISTORY, Weights.DEFAULT, () -> {}).orElseThrow().weights();

        assertThat(Trainer.train(HISTORY, learned, () -> {}).orElseThrow().isBetter())
                .isFalse();
    }

    @Test
    void tooFewLikesTeachNothing() {
        assertThat(Trainer.train(Histories.generate(1, 60), Weights.DEFAULT, () -> {}))
                .isEmpty();
    }
}
