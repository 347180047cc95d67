package io.tandian.feed.replay;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.feed.learning.History;
import io.tandian.feed.learning.Playback;
import io.tandian.feed.learning.Quality;
import io.tandian.feed.learning.Trainer;
import io.tandian.feed.learning.Training;
import io.tandian.feed.ranking.Weights;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Learns from the likes before a cut, and then sees where each later like's post stood in its user's lists. */
final class Replay {

    private static final double LEARNED_FROM = 0.7;

    /** One tested like, and the first page of each list at the moment before it. */
    record Trial(Like like, List<Long> forYou, List<Long> trending, List<Long> newest, List<Long> hot) {}

    private Replay() {}

    static long cutOf(History history) {
        long first = history.likes().get(0).time();
        long last = history.likes().get(history.likes().size() - 1).time();
        return first + (long) Math.ceil(LEARNED_FROM * (last - first));
    }

    static List<Trial> run(History history, long cut, Consumer<String> progress) {
        Weights weights = learn(history.before(cut), progress);
        List<Like> tested = history.firstLikesOfVisits().stream()
                .filter(like -> like.time() >= cut)
                .toList();
        Playback playback = new Playback(history);
        List<Trial> trials = new ArrayList<>();
        for (Like like : tested) {
            if (trials.size() % Math.max(100, tested.size() / 10) == 0) {
                progress.accept("Testing like %d of %d".formatted(trials.size() + 1, tested.size()));
            }
            playback.advanceTo(like.time());
            long userId = like.userId();
            trials.add(new Trial(
                    like,
                    playback.forYou(userId, weights),
                    playback.trending(userId),
                    best(playback, userId, post -> 0),
                    best(playback, userId, post -> playback.likesOf(post.id()))));
        }
        return trials;
    }

    private static Weights learn(History past, Consumer<String> progress) {
        progress.accept("Learning from %d likes".formatted(past.likes().size()));
        Optional<Training> training = Trainer.train(past, Weights.DEFAULT, () -> {});
        progress.accept(training.map(result -> String.format(
                        Locale.ROOT,
                        "On the last %d of them that begin a visit, NDCG@10 is %.3f with the learned weights and %.3f with the defaults",
                        result.heldOut(),
                        result.learned().ndcg10(),
                        result.previous().ndcg10()))
                .orElse("Fewer than %d of them begin a visit, so the default weights are used"
                        .formatted(Trainer.MIN_LIKES)));
        return training.filter(Training::isBetter).map(Training::weights).orElse(Weights.DEFAULT);
    }

    /** A baseline, over every post that is neither the user's own nor liked by them. Ties go to the newer post. */
    private static List<Long> best(Playback playback, long userId, ToIntFunction<PostSummary> score) {
        Comparator<PostSummary> worstFirst = Comparator.comparingInt(score)
                .thenComparingLong(PostSummary::time)
                .thenComparingLong(PostSummary::id);
        PriorityQueue<PostSummary> best = new PriorityQueue<>(worstFirst);
        List<PostSummary> posts = playback.posts();
        for (int i = posts.size() - 1; i >= 0; i--) {
            PostSummary post = posts.get(i);
            if ((best.size() < Quality.PLACES || worstFirst.compare(post, best.element()) > 0)
                    && post.authorId() != userId
                    && !playback.hasLiked(userId, post.id())) {
                best.add(post);
                if (best.size() > Quality.PLACES) {
                    best.remove();
                }
            }
        }
        return best.stream().sorted(worstFirst.reversed()).map(PostSummary::id).toList();
    }
}
